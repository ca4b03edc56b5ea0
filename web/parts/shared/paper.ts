// The typewriter's paper, and typing on it.

import type { Computer, PaperLine } from "#computer";
import { one, pulse } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";
import { attempt } from "./controls.ts";
import { connectTyping, isShortcut, typingField } from "./typing.ts";

const NAMED_KEYS: Record<string, string> = { Enter: "\n", Backspace: "\b" };

/** What goes inside an element of the class `platen`. */
export const PLATEN = html`${typingField("Text for the typewriter")}<div class="paper"></div>`;

function lineMarkup({ runs }: PaperLine): Markup {
  return html`<div>${runs.map(({ text, isRed }) => html`<span ${isRed && "data-red"}>${text}</span>`)}</div>`;
}

/** Shows so many of the latest lines. The paper pulses at each new mark. */
export function connectPaper(
  paper: HTMLElement,
  { hardware, events }: Machine<Computer>,
  count: number,
): void {
  let shown: number | undefined;
  events.draw(paper, () => {
    const revision = hardware.paperRevision();
    if (revision === shown) return;
    shown = revision;
    const lines = hardware.paper(count);
    paper.innerHTML = html`${lines.map(lineMarkup)}`.html;
    if (lines.some(({ runs }) => runs.length > 0)) pulse(paper);
  });
}

/** `platen` holds `PLATEN`, and takes the keys. */
export function connectPlaten(
  platen: HTMLElement,
  machine: Machine<Computer>,
  lines: number,
): void {
  connectPaper(one(platen, ".paper"), machine, lines);
  connectTyping(platen, machine);

  platen.addEventListener("keydown", (event) => {
    const isCharacter = [...event.key].length === 1;
    const text = isCharacter ? event.key : NAMED_KEYS[event.key];
    if (!text || isShortcut(event) || event.isComposing) return;
    event.preventDefault();
    attempt(machine, () => machine.hardware.typeText(text));
  });
  // A phone raises its keyboard only for a field.
  platen.addEventListener("click", () =>
    one(platen, "textarea").focus({ preventScroll: true }),
  );
}
