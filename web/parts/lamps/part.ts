// The rows of lamps that show a computer's registers, and its single lamps below them.

import type { Computer } from "#computer";
import { html, type Markup, range } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chosenByName } from "../shared/choosing.ts";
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

interface Options extends Attributes<"only"> {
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
  markup({ registers, signals, attributes: { only } }) {
    const rows = chosenByName(registers, ({ name }) => name, only);
    const singles = signals.map(([name, label]) => signal(name, label));
    return html`
      <div class="stack registers-lit" role="img" aria-label="Register lamps">
        ${rows.map(row)}
        ${!only && html`<div class="signals">${singles}</div>`}
      </div>`;
  },

  connect(root, machine) {
    connectConditions(root, machine);
    connectLamps(root, machine, { isFine: true });
  },
};
