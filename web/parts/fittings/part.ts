// The options that a computer can be fitted with, such as multiply and divide.

import type { Computer } from "#computer";
import { html, type Markup } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectCommands } from "../shared/controls.ts";
import { connectConditions } from "../shared/readouts.ts";

interface Fitting {
  label: string;
  command: string;
  /** It is fitted while this holds. */
  when: string;
}

interface Options {
  fittings: Fitting[];
}

function button({ label, command, when }: Fitting): Markup {
  return html`<button aria-pressed="false" data-when="${when}" data-command="${command}">${label}</button>`;
}

export const part: Part<Computer, Options> = {
  markup: ({ fittings }) =>
    html`<div class="choices" role="group" aria-label="Options">${fittings.map(button)}</div>`,

  connect(root, machine) {
    connectConditions(root, machine);
    connectCommands(root, machine);
  },
};
