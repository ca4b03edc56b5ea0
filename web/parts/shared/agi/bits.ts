// A number as a row of bits. bits.css goes with it.

import { setText } from "../../../common/dom.ts";
import { html, type Markup, range } from "../../../common/html.ts";

/** Whoever shows these also gives the number in words, so a screen reader is spared them. */
export function bits(count: number): Markup {
  return html`<span class="bits" part="bits" aria-hidden="true">${range(count).map(() => html`<i>0</i>`)}</span>`;
}

/** The highest bit is on the left. */
export function showBits(row: Element, number: number): void {
  const cells = [...row.children].reverse();
  for (const [place, cell] of cells.entries()) {
    const bit = (number >> place) & 1;
    setText(cell, `${bit}`);
    cell.toggleAttribute("data-on", bit === 1);
  }
}
