// The single switches of a computer's console, each with its name.

import type { Computer } from "#computer";
import { html, type Markup } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenByName } from "../shared/choosing.ts";
import { connectToggles, toggle } from "../shared/switches.ts";

interface Options extends Attributes<"only"> {
  /** The name is the one that `deposit` takes. */
  switches: [name: string, label: string][];
}

function namedSwitch([register, label]: [string, string]): Markup {
  return html`<div class="switch">${toggle({ register, label, mask: 1 })}<span aria-hidden="true">${label}</span></div>`;
}

export const part: Part<Computer, Options> = {
  markup({ switches, attributes }) {
    const chosen = chosenByName(switches, ([name]) => name, attributes.only);
    return html`<div class="switches">${chosen.map(namedSwitch)}</div>`;
  },

  connect: connectToggles,
};
