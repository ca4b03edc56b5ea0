// A PC's keyboard, to click or touch.

import { html, type Markup, range } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectCommands } from "../shared/controls.ts";
import { keyButton } from "../shared/game.ts";

const ROWS = [
  ["Esc", ...range(10).map((index) => `F${index + 1}`)],
  [..."1234567890-"],
  [..."qwertyuiop"],
  [..."asdfghjkl'"],
  [..."zxcvbnm,.?"],
  ["Tab", "Space", "Backspace", "Enter"],
];

function row(keys: string[]): Markup {
  return html`<div>${keys.map((key) => keyButton(key.toLowerCase(), key))}</div>`;
}

export const part: Part = {
  markup: () =>
    html`<div class="keyboard pc" role="group" aria-label="Keyboard">${ROWS.map(row)}</div>`,
  connect: connectCommands,
};
