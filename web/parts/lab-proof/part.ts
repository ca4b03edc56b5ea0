// The solver's proof for the lab's assignment: the gap between its lower bound and its best route, as that closes.

import type { Route } from "#lab";
import { all, one, setProperty } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";
import "../shared/lab/events.ts";
import { PROOF_LIMITS } from "../shared/lab/proof.ts";
import { duration } from "../shared/lab/words.ts";

const INTRODUCTION = "No route can be quicker than the floor.";
const LONGEST =
  "The best route takes from 28:88.88 to 28:88.88. It is not proven.";

function row(limit: number): Markup {
  return html`<tr><th scope="row">${withCommas(limit)}</th><td class="floor"></td><td class="gap"><i></i></td><td class="best"></td></tr>`;
}

function verdictOf({ cost, lowerBound, isOptimal }: Route): string {
  if (isOptimal) return `They meet at ${duration(cost)}. No route is quicker.`;
  return `The best route takes from ${duration(lowerBound)} to ${duration(cost)}. It is not proven.`;
}

/** The first attempt's gap is the whole scale, so that no bar moves when the next comes. */
function showGap(row: HTMLElement, route: Route, first: Route): void {
  const span = Math.max(1, first.cost - first.lowerBound);
  const share = (time: number): number =>
    Math.min(1, Math.max(0, (time - first.lowerBound) / span));
  setProperty(row, "--floor", share(route.lowerBound));
  setProperty(row, "--best", share(route.cost));
}

function show(root: HTMLElement, attempts: Route[]): void {
  const [first] = attempts;
  for (const [index, row] of all(root, "tbody tr").entries()) {
    const route = attempts[index];
    row.toggleAttribute("data-tried", route !== undefined);
    one(row, ".floor").textContent = route ? duration(route.lowerBound) : "";
    one(row, ".best").textContent = route ? duration(route.cost) : "";
    if (route && first) showGap(row, route, first);
  }
  const last = attempts.at(-1);
  one(root, ".verdict").textContent = last ? verdictOf(last) : INTRODUCTION;
}

export const part: Part = {
  markup: () => html`
    <div class="lab lab-proof stack">
      <div class="choices"><button disabled>Prove this route</button></div>
      <table part="chart">
        <thead><tr><th>States</th><th class="floor">Floor</th><th class="gap">The gap</th><th class="best">Best found</th></tr></thead>
        <tbody>${PROOF_LIMITS.map(row)}</tbody>
      </table>
      <div class="steady" data-longest="${LONGEST}"><p class="verdict" role="status">${INTRODUCTION}</p></div>
    </div>`,

  connect(root, { events }) {
    const button = one<HTMLButtonElement>(root, "button");
    button.addEventListener("click", () =>
      events.emit("labRequest", { do: "prove" }),
    );
    events.follow("labPlan", (plan) => {
      button.disabled = !plan;
    });
    events.follow("labProof", (attempts) => show(root, attempts ?? []));
  },
};
