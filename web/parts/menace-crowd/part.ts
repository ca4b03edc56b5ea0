// A hundred other machines, with this one's rules and opponent: which of them run out of beads, and when.

import type { Menace } from "#menace";
import { one, setText } from "../../common/dom.ts";
import { html, range } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { catchingUp } from "../shared/catching-up.ts";
import { axisTo, Chart, chartMarkup } from "../shared/menace/chart.ts";
import { RIVALS } from "../shared/menace/training.ts";
import { changeDetector, watch } from "../shared/menace/watching.ts";
import { reserved } from "../shared/reserved.ts";

const MACHINES = 100;
const MACHINES_AT_ONCE = 4;
const GAMES = 200;
const NO_OPPONENT =
  "Other machines cannot play a person. Choose another opponent.";

const PLOTTED = html`<path class="living"/><path class="edge"/>`;

function verdict(deaths: number, rival: string): string {
  return `Against ${rival}, ${deaths || "none"} of ${MACHINES} machines ran out of beads.`;
}

/** `lives` has how many games each machine played: more than `GAMES` if it outlived them. */
function plot(root: HTMLElement, lives: number[]): void {
  const chart = new Chart(root, axisTo(GAMES), axisTo(MACHINES));
  const points = range(GAMES + 1).map((games) => ({
    games,
    height: lives.filter((life) => life > games).length,
  }));
  const edge = lives.length > 0 ? chart.line(points) : "";
  chart.draw(".edge", edge);
  chart.draw(
    ".living",
    edge && `${edge}L${chart.at(GAMES, 0)}L${chart.at(0, 0)}`,
  );
}

export const part: Part<Menace> = {
  markup: () => html`
    <div class="menace-crowd">
      ${chartMarkup("Machines that can still play", PLOTTED)}
      ${reserved(verdict(0, RIVALS.menace))}
    </div>`,

  connect(root, machine) {
    const { hardware } = machine;
    const words = one(root, ".reserved p");
    const hasChanged = changeDetector();
    let lives: number[] = [];
    let isShown = false;

    /** Trains a few more machines. Tells whether they were the last. */
    function work(): boolean {
      const { opponent, rules } = hardware.sight();
      if (hasChanged(opponent, rules)) lives = [];
      if (opponent === "person") {
        plot(root, []);
        setText(words, NO_OPPONENT);
        return true;
      }
      // The seeds are those of `afterglow menace --runs`.
      const enough = Math.min(MACHINES, lives.length + MACHINES_AT_ONCE);
      while (lives.length < enough)
        lives.push(hardware.trial(lives.length + 1, GAMES + 1).length);
      if (lives.length < MACHINES) return false;
      const deaths = lives.filter((life) => life <= GAMES).length;
      plot(root, lives);
      setText(words, verdict(deaths, RIVALS[opponent]));
      return true;
    }

    const catchUp = catchingUp(root, machine, () => {
      isShown = work();
      return isShown;
    });
    const isStale = changeDetector();
    plot(root, []);
    watch(root, machine, ({ opponent, rules }) => {
      if (isStale(opponent, rules)) isShown = false;
      if (!isShown) catchUp();
    });
  },
};
