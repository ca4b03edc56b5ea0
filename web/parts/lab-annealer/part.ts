// The annealer at work on the lab's assignment, charted above the solver's answer.

import { one } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";
import type { AnnealingRound } from "../shared/lab/events.ts";
import { duration } from "../shared/lab/words.ts";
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

function scoreOf(round: AnnealingRound): string {
  const { trials, best, solved } = round;
  return `${withCommas(trials)} trials: ${duration(best)}, against ${duration(solved.cost)}. ${stateOf(round)}`;
}

/** As a path's `d`: each round's cost, of the route in hand or of the best so far. */
function outline(
  { history, rounds, solved }: AnnealingRound,
  which: "cost" | "best",
): string {
  const points = history.map((round, index) => {
    const excess = round[which] / solved.cost - 1;
    const x = (CHART_SIZE * (index + 1)) / rounds;
    const y = SOLVED_Y * (1 - excess / TOP_EXCESS);
    return `${x} ${y.toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}

export const part: Part = {
  markup,

  connect(root, { events }) {
    one(root, ".exact").setAttribute("d", `M0 ${SOLVED_Y}H${CHART_SIZE}`);
    one(root, ".top").textContent = `${100 * TOP_EXCESS}% slower`;
    const button = one<HTMLButtonElement>(root, "[name=anneal]");
    const score = one(root, ".score");
    const introduction = score.textContent;
    button.addEventListener("click", () => {
      events.emit("labRequest", { do: "anneal" });
    });
    events.follow("labPlan", (plan) => {
      button.disabled = !plan;
    });
    events.follow("labAnnealing", (round) => {
      root.toggleAttribute("data-begun", round !== undefined);
      one(root, "path.wander").setAttribute(
        "d",
        round ? outline(round, "cost") : "",
      );
      one(root, "path.best").setAttribute(
        "d",
        round ? outline(round, "best") : "",
      );
      score.textContent = round ? scoreOf(round) : introduction;
    });
  },
};
