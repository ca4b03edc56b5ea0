// A word of toggle switches on a computer's console, such as TAC or the test word.

import type { Computer } from "#computer";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenNumbers } from "../shared/choosing.ts";
import {
  connectToggles,
  type ToggleWord,
  toggleWord,
} from "../shared/switches.ts";

interface Options extends ToggleWord, Attributes<"bits"> {
  legend: string;
  /** Whether the manifest's `card` goes under these. Every part sees that key, so TBR would get TAC's card. */
  has_card?: boolean;
}

const LAST_BIT = 17;

export const part: Part<Computer, Options> = {
  markup(options) {
    const { attributes, first = 0, legend } = options;
    const bits = chosenNumbers("bits", attributes.bits, {
      first,
      last: LAST_BIT,
    });
    const card = options.has_card ? options.card : undefined;
    return html`
      <div class="together">
        <span class="legend">${bits ? options.prefix : legend}</span>
        ${toggleWord({ ...options, bits, card })}
      </div>`;
  },

  connect: connectToggles,
};
