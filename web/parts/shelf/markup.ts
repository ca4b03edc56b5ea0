// The label, which holds a card for each tape, and under it the trays.

import { html, type Markup } from "../../common/html.ts";
import { filePicker, scriptButtons } from "../shared/controls.ts";
import type { Entry, Lead, Options } from "./catalogue.ts";
import { strip } from "./strip.ts";

function trayOf({ tray, own }: Entry): string {
  return tray ?? (own ? "Our own" : "From the archives");
}

function slot({ title, pencilled }: Entry): Markup {
  return html`<button class="slot" part="tape" aria-pressed="false" aria-label="${title}" value="${title}">${strip(pencilled ?? title, "folded")}</button>`;
}

/** The opening tape's tray is last, and has a blank tape for a visitor's own. */
function trays(shelf: Entry[]): Markup[] {
  const [last = "", ...others] = new Set(shelf.map(trayOf));
  return [...others, last].map(
    (name) => html`
      <div class="tray" role="group" aria-label="${name}">
        <p class="tray-name" aria-hidden="true">${name}</p>
        ${shelf.filter((entry) => trayOf(entry) === name).map(slot)}
        ${name === last && filePicker("load", "Your own…")}
      </div>`,
  );
}

function card(entry: Entry): Markup {
  const { title, pencilled, author, year, about, controls, halt, tries } =
    entry;
  return html`
    <div class="card" part="card" data-entry="${title}" hidden>
      ${strip(pencilled ?? title, "unfolded")}
      <p><span class="byline">${author}, ${year}.</span> ${about}</p>
      <p class="to-do">${controls}</p>
      ${halt && html`<div class="choices halt" data-when="${halt.when}"><p>${halt.text}</p><button data-script="${halt.script}">${halt.label}</button></div>`}
      ${tries && scriptButtons(tries)}
    </div>`;
}

function leadCard({ title, text, label }: Lead, opening?: Entry): Markup {
  return html`
    <div class="card lead" part="card" hidden>
      <p class="captions">${text}</p>
      <p class="meanwhile">On the screen meanwhile: our own ${opening?.title}.</p>
      <div class="actions"><button class="main" value="${title}">${label}</button></div>
    </div>`;
}

export function markup({ shelf, lead, own_tape }: Options): Markup {
  return html`
    <div class="tapes">
      <div class="label cards" aria-live="polite">
        ${lead && leadCard(lead, shelf[0])}
        ${shelf.map(card)}
        <div class="card own-tape" part="card" hidden>${strip("Another tape", "unfolded")}<p>${own_tape}</p></div>
        <button class="opener" aria-expanded="false">Choose a tape</button>
        <p class="trouble" role="alert" hidden></p>
      </div>
      <div class="shelf" role="group" aria-label="The shelf of tapes">${trays(shelf)}</div>
    </div>`;
}
