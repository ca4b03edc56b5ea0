// Michie's chart of the score, with a band from other machines, and how often it wins, draws and loses.

import type { Menace } from "#menace";
import { all, one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";
import { catchingUp } from "../shared/catching-up.ts";
import { some } from "../shared/menace/beads.ts";
import { chartMarkup } from "../shared/menace/chart.ts";
import { OUTCOMES, outcomeOf, scoresOf } from "../shared/menace/ledger.ts";
import { changeDetector, watch } from "../shared/menace/watching.ts";
import { reserved } from "../shared/reserved.ts";
import { Band } from "./band.ts";
import { PLOTTED, plot } from "./plot.ts";

const RECENT_GAMES = 100;

const SCORING = "A win scores 3, a draw 1 and a defeat −1.";
const LONGEST_CAPTION = `${SCORING} It has 1,000,000 after 1,000,000 games.${aboutBand({ machines: 100, deaths: 100 })}`;

function aboutBand({
  machines,
  deaths,
}: Pick<Band, "machines" | "deaths">): string {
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
  plot(root, scores, band);
  const score = withCommas(scores.at(-1) ?? 0).replace("-", "−");
  const games = some(ledger.length, "game");
  const caption = `${SCORING} It has ${score} after ${games}.${aboutBand(band)}`;
  setText(one(root, ".reserved p"), caption);
  showRates(one(root, ".all"), ledger);
  showRates(one(root, ".recent"), ledger.subarray(-RECENT_GAMES));
}

export const part: Part<Menace> = {
  markup: () => html`
    <div class="menace-chart">
      ${chartMarkup("Michie's score", PLOTTED)}
      ${reserved(LONGEST_CAPTION)}
      <table part="rates">
        <thead>
          <tr><td></td><th>Won</th><th>Drawn</th><th>Lost</th></tr>
        </thead>
        <tbody>
          <tr class="all"><th scope="row">All games</th><td></td><td></td><td></td></tr>
          <tr class="recent"><th scope="row">The last ${RECENT_GAMES}</th><td></td><td></td><td></td></tr>
        </tbody>
      </table>
    </div>`,

  connect(root, machine) {
    const { hardware } = machine;
    const band = new Band(hardware);
    const hasChanged = changeDetector();

    function showIfChanged(): void {
      const { games, rules, opponent } = hardware.sight();
      if (hasChanged(games, rules, opponent, hardware.digest(), band.machines))
        show(root, hardware.ledger(), band);
    }

    const growBand = catchingUp(root, machine, () => {
      const isWhole = band.grow(hardware.sight());
      if (isWhole) showIfChanged();
      return isWhole;
    });
    watch(root, machine, () => {
      growBand();
      showIfChanged();
    });
  },
};
