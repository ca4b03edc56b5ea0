// Whether MENACE can still be beaten, and by which line of play.

import type { Menace, Risk } from "#menace";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { squareAt } from "../shared/menace/board.ts";
import { fillSmallBoard, smallBoard } from "../shared/menace/card.ts";
import { changeDetector, watch } from "../shared/menace/watching.ts";
import { reserved } from "../shared/reserved.ts";

/** It takes the most words to say. */
const TINY_CHANCE = Number.MIN_VALUE;

function answerFor(chance: number): string {
  if (chance === 0) return "No. These beads leave no way to win.";
  const percent = chance < 0.001 ? "under 0.1" : (100 * chance).toFixed(1);
  return `Yes: someone who knows its beads wins ${percent}% of games, most often like this.`;
}

function showRisk(root: HTMLElement, { chance, line }: Risk): void {
  setText(one(root, "p"), answerFor(chance));
  fillSmallBoard(root, (square) => {
    const turn = line.indexOf(square);
    if (turn < 0) return "";
    return `${turn % 2 === 0 ? "○" : "✕"}${turn + 1}`;
  });
  const moves = line.map((square) => squareAt(square).name).join(", ");
  const board = one(root, ".small-board");
  board.ariaLabel = `Moves in turn, MENACE's first: ${moves || "none"}`;
}

export const part: Part<Menace> = {
  markup: () => html`
    <div class="menace-card risk">
      ${smallBoard("The line that beats it")}
      <div><b class="legend">Can it still be beaten?</b>${reserved(answerFor(TINY_CHANCE))}</div>
    </div>`,

  connect(root, machine) {
    const { hardware } = machine;
    const hasLearnt = changeDetector();
    watch(root, machine, ({ rules }) => {
      if (hasLearnt(hardware.digest(), rules)) showRisk(root, hardware.risk());
    });
  },
};
