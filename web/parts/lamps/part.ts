// The rows of lamps that show a computer's registers, and its single lamps below them.

import type { Computer } from "#computer";
import { html, type Markup, range } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectLamps, lamp, signal } from "../shared/lamps.ts";
import { connectConditions } from "../shared/readouts.ts";

const WORD_BITS = 18;

interface Register {
  name: string;
  bits: number;
  /** Its name in capitals, unless given. */
  label?: string;
  /** For a register that only one model has. */
  when?: string;
}

interface Options {
  registers: Register[];
  /** The single lamps. The name is the one that `examine` takes. */
  signals: [name: string, label: string][];
}

function row({
  name,
  bits,
  label = name.toUpperCase(),
  when = "",
}: Register): Markup {
  const places = range(WORD_BITS).reverse();
  return html`
    <div class="register" data-when="${when}">
      <span>${label}</span>
      ${places.map((place) => (place < bits ? lamp(name, place) : html`<i></i>`))}
    </div>`;
}

export const part: Part<Computer, Options> = {
  markup: ({ registers, signals }) => html`
    <div class="stack registers-lit" role="img" aria-label="Register lamps">
      ${registers.map(row)}
      <div class="signals">${signals.map(([name, label]) => signal(name, label))}</div>
    </div>`,

  connect(root, machine) {
    connectConditions(root, machine);
    connectLamps(root, machine, { isFine: true });
  },
};
