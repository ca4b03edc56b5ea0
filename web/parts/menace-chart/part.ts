// Michie's chart of the score, with a band from other machines, and how often it wins, draws and loses.

import type { Menace } from "#menace";
import { all, one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { counted } from "../shared/menace/beads.ts";
import { OUTCOMES, outcomeOf, scoresOf } from "../shared/menace/ledger.ts";
import { changeDetector, watch } from "../shared/menace/watching.ts";
import { Band } from "./band.ts";
import markup from "./markup.html";
import { plot } from "./plot.ts";

const RECENT_GAMES = 100;

function aboutBand({ machines, deaths }: Band): string {
  if (machines === 0) return "";
  const ranOut = deaths > 0 ? `; ${deaths} ran out of beads` : "";
  return ` The band holds 8 in 10 of ${machines} other machines${ranOut}.`;
}

/** The row has a cell for each outcome. */
function showRates(row: HTMLElement, ledger: Uint8Array): void {
  for (const [column, cell] of all(row, "td").entries()) {
    const games = ledger.filter(
      (entry) => outcomeOf(entry) === OUTCOMES[column],
    );
    const percent = (100 * games.length) / ledger.length;
    setText(cell, ledger.length > 0 ? `${percent.toFixed(0)}%` : "–");
  }
}

function show(root: HTMLElement, ledger: Uint8Array, band: Band): void {
  const scores = scoresOf(ledger);
  plot(one(root, "svg"), scores, band);
  const score = `${counted(scores.at(-1) ?? 0)} after ${counted(ledger.length)}.`;
  setText(one(root, "figcaption span"), score + aboutBand(band));
  showRates(one(root, ".all"), ledger);
  showRates(one(root, ".recent"), ledger.subarray(-RECENT_GAMES));
}

export const part: Part<Menace> = {
  markup,

  connect(root, machine) {
    const { hardware } = machine;
    const band = new Band(hardware);
    const hasChanged = changeDetector();
    watch(root, machine, (sight) => {
      band.grow(sight);
      const { games, rules, opponent } = sight;
      if (
        hasChanged(games, rules, opponent, hardware.digest(), band.machines)
      ) {
        show(root, hardware.ledger(), band);
      }
    });
  },
};
