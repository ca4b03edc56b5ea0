// The single switches of a computer's console, each with its name.

import type { Computer } from "#computer";
import { html, type Markup } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectToggles, toggle } from "../shared/switches.ts";

interface Options {
  /** The name is the one that `deposit` takes. */
  switches: [name: string, label: string][];
}

function namedSwitch([register, label]: [string, string]): Markup {
  return html`<div class="switch">${toggle({ register, label, mask: 1 })}<span aria-hidden="true">${label}</span></div>`;
}

export const part: Part<Computer, Options> = {
  markup: ({ switches }) =>
    html`<div class="switches">${switches.map(namedSwitch)}</div>`,
  connect: connectToggles,
};
