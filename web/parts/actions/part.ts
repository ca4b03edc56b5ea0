// An exhibit's big buttons, such as Go. Each runs a script.

import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectScripts, type ScriptButton } from "../shared/controls.ts";

interface Options {
  actions: (ScriptButton & { main?: boolean })[];
}

export const part: Part<unknown, Options> = {
  markup: ({ actions }) => html`
    <div class="actions">
      ${actions.map(({ label, script, main }) => html`<button class="${main && "main"}" data-script="${script}">${label}</button>`)}
    </div>`,

  connect: (root, machine) => connectScripts(root, machine),
};
