// Fanfold paper tape, with its name in pencil: folded up in a tray, or pulled open on its card.

import { all, one } from "../../common/dom.ts";
import { html, type Markup, range } from "../../common/html.ts";

/** Where each of the eight channels lies across the tape, in tenths of an inch. The feed holes are at 6. */
const CHANNELS = [9, 8, 7, 5, 4, 3, 2, 1];
const LINES_ON_TOP = 22;
const FOLDS = 4;
const LINES_IN_A_FOLD = 7;
/** How far each fold slopes, in tenths of an inch for each line. */
const SLOPE = 0.36;
/** So many colours of paper are in strip.css. */
const STOCKS = 5;

/** A tape's real lines are not here until it is chosen, so these are made from its name. */
function holes(name: string, first: number, count: number): Markup {
  const dots = range(count).flatMap((line) => {
    const code = name.charCodeAt((first + line) % name.length) * (line + 3);
    const punched = CHANNELS.filter((_, bit) => (code >> (bit + 1)) & 1);
    return punched.map((across) => `M${line + 0.5} ${across}h0`);
  });
  return html`<path d="${dots.join("")}"/>`;
}

/** A tape keeps its colour, in the tray and out of it. */
function stockOf(name: string): number {
  const sum = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return sum % STOCKS;
}

/** It is blank until `punchStrips`. */
export function strip(name: string, shape: "folded" | "unfolded"): Markup {
  return html`
    <span class="strip ${shape}" data-stock="${stockOf(name)}">
      <span class="leaf"><b>${name}</b></span>
    </span>`;
}

function topFold(name: string): Markup {
  return html`<svg viewBox="0 0 ${LINES_ON_TOP} 10" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">${holes(name, 0, LINES_ON_TOP)}</svg>`;
}

/** They go down and up by turns. */
function fold(name: string, index: number): Markup {
  const left = index * LINES_IN_A_FOLD;
  const isRising = index % 2 === 1;
  const top = isRising ? SLOPE * LINES_IN_A_FOLD : 0;
  return html`
    <g transform="matrix(1 ${isRising ? -SLOPE : SLOPE} 0 1 ${left} ${top})">
      <rect width="${LINES_IN_A_FOLD}" height="10"/>${holes(name, left, LINES_IN_A_FOLD)}
    </g>`;
}

function openFolds(name: string): Markup {
  return html`<svg viewBox="0 0 ${FOLDS * LINES_IN_A_FOLD} 13" preserveAspectRatio="xMinYMin slice" aria-hidden="true">${range(FOLDS).map((index) => fold(name, index))}</svg>`;
}

/** Draws the holes and the folds, which are most of the work of making a shelf. */
export function punchStrips(root: HTMLElement): void {
  for (const leaf of all(root, ".leaf")) {
    const name = one(leaf, "b").textContent ?? "";
    if (leaf.closest(".folded"))
      leaf.insertAdjacentHTML("beforeend", topFold(name).html);
    else leaf.insertAdjacentHTML("afterend", openFolds(name).html);
  }
}
