// A word of toggle switches on a computer's console, such as TAC or the test word.

import type { Computer } from "#computer";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import {
  bitsIn,
  connectToggles,
  type ToggleWord,
  toggleWord,
} from "../shared/switches.ts";

interface Options extends ToggleWord, Attributes<"bits"> {
  legend: string;
  /** Whether the manifest's `card` goes under these. Every part sees that key, so TBR would get TAC's card. */
  has_card?: boolean;
}

export const part: Part<Computer, Options> = {
  markup: (options) => html`
    <div class="together">
      <span class="legend">${options.legend}</span>
      ${toggleWord({ ...options, bits: bitsIn(options.attributes.bits, options.first), card: options.has_card ? options.card : undefined })}
    </div>`,

  connect: connectToggles,
};
