// The PDP-1's six sense switches. A game says what each one does.

import type { Computer } from "#computer";
import { html, type Markup, range } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenNumbers } from "../shared/choosing.ts";
import { connectToggles, toggle } from "../shared/switches.ts";

const COUNT = 6;

interface Options extends Attributes<"bits"> {
  game?: { senses?: string[] };
}

function senseSwitch(number: number, meaning?: string): Markup {
  const label = meaning
    ? `Sense switch ${number}: ${meaning}`
    : `Sense switch ${number}`;
  return html`
    <div class="switch">
      ${toggle({ register: "ss", mask: 2 ** (COUNT - number), label, number })}
      ${meaning && html`<span aria-hidden="true">${meaning}</span>`}
    </div>`;
}

export const part: Part<Computer, Options> = {
  markup({ game, attributes }) {
    const numbers =
      chosenNumbers("bits", attributes.bits, { first: 1, last: COUNT }) ??
      range(COUNT).map((index) => index + 1);
    return html`
      <div>
        <span class="legend">Sense switches</span>
        <div class="senses">${numbers.map((number) => senseSwitch(number, game?.senses?.[number - 1]))}</div>
      </div>`;
  },

  connect: connectToggles,
};
