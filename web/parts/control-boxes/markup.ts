// A box of buttons for each player, in each layout that the manifest has.

import { html, type Markup } from "../../common/html.ts";

/** The bit is octal. The key is a `KeyboardEvent.code`, or empty. */
type Button = [action: string, label: string, bit: string, key: string];

export interface Options {
  /** For each layout, each player's buttons. */
  boxes: Record<string, Button[][]>;
  /** With a shelf, the program that is running says which layout it uses. */
  shelf?: unknown;
}

function box(layout: string, player: number, buttons: Button[]): Markup {
  const button = ([action, label, bit, key]: Button): Markup => html`
    <button data-name="${layout}.${player}.${action}" data-player="${player}" data-action="${action}" data-bit="${bit}" data-key="${key}">
      ${label}${key && html`<kbd aria-hidden="true"></kbd>`}
    </button>`;
  return html`<div class="box" role="group" aria-label="Control box ${player + 1}">${buttons.map(button)}</div>`;
}

export function markup({ boxes, shelf }: Options): Markup {
  const layouts = Object.entries(boxes).map(
    ([layout, players]) => html`
      <div class="boxes" data-layout="${layout}" ${shelf !== undefined && "hidden"}>
        ${players.map((buttons, player) => box(layout, player, buttons))}
        <p class="changing">Click a button, then press its new key. Untick “Change keys” to play.</p>
      </div>`,
  );
  return html`<div class="together">${layouts}</div>`;
}
