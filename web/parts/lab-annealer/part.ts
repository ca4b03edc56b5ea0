// The annealer at work on the lab's assignment, charted above the solver's answer.

import { one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { enableWhenOpened } from "../shared/lab/controls.ts";
import type { AnnealingRound } from "../shared/lab/events.ts";
import { counted, duration } from "../shared/lab/words.ts";
import markup from "./markup.html";

/** The chart's width and height, in the units of its `viewBox`. */
const CHART_SIZE = 100;
/** How far down the solver's line is. */
const SOLVED_Y = 92;
/** A route at the chart's top costs this share more than the solver's. */
const TOP_EXCESS = 0.08;

function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}

function stateOf({
  round,
  rounds,
  temperature,
  best,
  solved,
}: AnnealingRound): string {
  if (round < rounds) return `Temperature ${seconds(temperature)}.`;
  if (best > solved.cost)
    return `It has frozen ${seconds(best - solved.cost)} behind the solver.`;
  if (best < solved.cost) {
    return `It is ${seconds(solved.cost - best)} ahead: the solver's limit had stopped its proof.`;
  }
  return `It has matched the solver, but cannot tell that${solved.isOptimal ? " this is the best" : ""}.`;
}

/** Adds this round's cost to a line of the chart. The first round begins it afresh. */
function extend(
  line: Element,
  cost: number,
  { round, rounds, solved }: AnnealingRound,
): void {
  const excess = cost / solved.cost - 1;
  const x = (CHART_SIZE * round) / rounds;
  const y = SOLVED_Y * (1 - excess / TOP_EXCESS);
  const before = round === 1 ? "M" : `${line.getAttribute("d")}L`;
  line.setAttribute("d", `${before}${x} ${y.toFixed(1)}`);
}

export const part: Part = {
  markup,

  connect(root, { events }) {
    one(root, ".exact").setAttribute("d", `M0 ${SOLVED_Y}H${CHART_SIZE}`);
    enableWhenOpened(root, events);
    one(root, "[name=anneal]").addEventListener("click", () => {
      events.emit("labRequest", { do: "anneal" });
    });
    events.on("labAnnealing", (round) => {
      const { trials, cost, best, solved } = round;
      extend(one(root, ".wander"), cost, round);
      extend(one(root, ".best"), best, round);
      const score = `${counted(trials)} trials: ${duration(best)}, against ${duration(solved.cost)}.`;
      one(root, "p").textContent = `${score} ${stateOf(round)}`;
    });
  },
};
