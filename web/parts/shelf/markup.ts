// A button for each tape, and the card of the one that is running.

import { html, type Markup } from "../../common/html.ts";
import { filePicker, scriptButtons } from "../shared/controls.ts";
import type { Entry, Options } from "./catalogue.ts";

function button({ title, author, year, about }: Entry): Markup {
  return html`<button aria-pressed="false" title="${author}, ${year}. ${about}" value="${title}">${title}</button>`;
}

function card({
  title,
  author,
  year,
  about,
  controls,
  halt,
  tries,
}: Entry): Markup {
  return html`
    <div part="card" class="card" data-entry="${title}" hidden>
      <p><b>${title}</b> · ${author}, ${year}. ${about}</p>
      <p><i>${controls}</i></p>
      ${halt && html`<div class="choices halt" data-when="${halt.when}"><p>${halt.text}</p><button data-script="${halt.script}">${halt.label}</button></div>`}
      ${tries && scriptButtons(tries)}
    </div>`;
}

export function markup({ shelf, own_tape }: Options): Markup {
  return html`
    <div class="together">
      <div class="choices shelf" role="group" aria-label="The shelf of tapes">
        <span class="legend">Our own</span>
        ${shelf.filter(({ own }) => own).map(button)}
        <span class="legend">From the archives</span>
        ${shelf.filter(({ own }) => !own).map(button)}
        ${filePicker("load", "Your own…")}
      </div>
      <div class="cards" aria-live="polite">
        ${shelf.map(card)}
        <div part="card" class="card own-tape" hidden><p>${own_tape}</p></div>
      </div>
    </div>`;
}
