// The search of all seeds: its buttons, how far it has come, and a histogram of what it finds.

import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { enableWhenOpened } from "../shared/lab/controls.ts";
import type { SearchStatus } from "../shared/lab/events.ts";
import { Histogram } from "./histogram.ts";

interface Options {
  /** It stands in for the search's own words, until there are some. */
  caption: string;
}

/** As long as the search's words get. */
const LONGEST =
  "Seed 88888 wins in 28:88.88, not proven, but nothing beats 28:88.88. That took 888 s, for 88,888 assignments; 888 seeds re-seed. The other times are of good routes.";

/** Search and Cancel take each other's place, and the focus goes with them. */
function swapButtons(root: HTMLElement, isRunning: boolean): void {
  if (root.hasAttribute("data-searching") === isRunning) return;
  const hadFocus = root.querySelector(".actions :focus") !== null;
  root.toggleAttribute("data-searching", isRunning);
  if (hadFocus)
    one(root, isRunning ? "[name=cancel]" : "[name=search]").focus();
}

function showStatus(
  root: HTMLElement,
  { isRunning, words, share }: SearchStatus,
): void {
  one(root, ".finding").textContent = words;
  one<HTMLProgressElement>(root, "progress").value = share;
  // A screen reader hears only how it ends.
  if (!isRunning) one(root, "[role=status]").textContent = words;
  swapButtons(root, isRunning);
}

export const part: Part<unknown, Options> = {
  markup: ({ caption }) => html`
    <div class="lab lab-search">
      <div class="stack">
        <div class="actions">
          <button class="main" name="search" disabled>Search all 65,536 seeds</button>
          <button name="cancel">Cancel</button>
        </div>
        <progress max="1" value="0" aria-label="The search"></progress>
        <div class="steady" data-longest="${LONGEST}"><p class="finding">${caption}</p></div>
        <select name="assignment" aria-label="The assignments in this bar"></select>
      </div>
      <div class="histogram">
        <div class="bars"></div>
        <input type="range" name="bar" min="0" max="0" aria-label="Open a bar of the histogram" disabled>
        <p class="legend"><span>Best</span><span>Assignments, by their time</span><span>Worst</span></p>
      </div>
      <p class="unseen" role="status"></p>
    </div>`,

  connect(root, { events }) {
    enableWhenOpened(root, events);
    one(root, "[name=search]").addEventListener("click", () => {
      events.emit("labRequest", { do: "search" });
    });
    one(root, "[name=cancel]").addEventListener("click", () => {
      events.emit("labRequest", { do: "cancel-search" });
    });
    events.follow("labSearch", (status) => showStatus(root, status));

    const histogram = new Histogram(root, (seed) =>
      events.emit("labRequest", { do: "show-seed", seed }),
    );
    events.follow("labFound", ({ entries, isRanked }) => {
      histogram.show(entries);
      if (isRanked) histogram.open(0);
    });
  },
};
