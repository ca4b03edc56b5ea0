// A game's readings, such as its fuel. Each is a word of memory, with a warning while a condition holds.

import type { Computer } from "#computer";
import { html, type Markup } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectConditions, connectNumbers } from "../shared/readouts.ts";

interface Instrument {
  label: string;
  number: string;
  when?: string;
  /** Said while `when` holds. */
  warning?: string;
  /** Said otherwise. */
  limit?: string;
}

interface Options {
  game: { instruments: Instrument[] };
}

/** It keeps an empty line as high as a full one. */
const NO_BREAK_SPACE = "\u00a0";

function instrument({
  label,
  number,
  when,
  warning,
  limit = NO_BREAK_SPACE,
}: Instrument): Markup {
  return html`
    <div class="instrument" ${when && html`data-when="${when}"`}>
      <span class="legend">${label}</span>
      <span data-number="${number}"></span>
      <small class="limit">${limit}</small>
      <small class="warning">${warning}</small>
    </div>`;
}

export const part: Part<Computer, Options> = {
  markup: ({ game }) =>
    html`<div class="instruments">${game.instruments.map(instrument)}</div>`,

  connect(root, machine) {
    connectConditions(root, machine);
    connectNumbers(root, machine);
  },
};
