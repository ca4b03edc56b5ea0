// The scores of games that were played fairly. All are kept, and the best are shown.

import { one } from "../../common/dom.ts";
import { once } from "../../common/once.ts";
import { withCommas } from "../../common/words.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { bestFirst, type Score, scoresOf } from "../../store/labels.ts";
import { perMachine } from "../shared/per-machine.ts";
import markup from "./markup.html";

declare module "../../element/events.ts" {
  interface MachineEvents {
    /** The best first. `latest` is when the last game here ended. */
    scores: { best: Score[]; latest?: number };
  }
}

const SHOWN = 5;

function itemFor(score: number): HTMLElement {
  const item = document.createElement("li");
  item.textContent = withCommas(score);
  return item;
}

function row({ score, at }: Score, isLatest: boolean): HTMLElement {
  const item = itemFor(score);
  item.title = new Date(at).toLocaleString();
  item.toggleAttribute("data-latest", isLatest);
  return item;
}

/** Keeps each score, and tells of the best. Gives a function that tells of those kept before. */
const keepScores = perMachine(({ exhibit, events, keeping, report, ended }) => {
  let latest: number | undefined;

  const openNotebook = once(async () => {
    const store = await keeping.store();
    return store.notebook<Score>(scoresOf(exhibit.name), tell, ended);
  });

  async function tell(): Promise<void> {
    const notebook = await openNotebook();
    const best = bestFirst(notebook.entries).slice(0, SHOWN);
    events.emit("scores", { best: best.map(([, score]) => score), latest });
  }

  async function add(score: number): Promise<void> {
    const at = Date.now();
    latest = at;
    const notebook = await openNotebook();
    await notebook.set({ [`${at} ${score}`]: { score, at } });
  }

  events.on("scored", (score) => add(score).catch(report));
  return tell;
});

/** A kiosk keeps the scores itself, and tells of the whole event's. */
function showEventScores(root: HTMLElement, machine: Machine): void {
  let shown = "";
  machine.events.draw(root, () => {
    const told = machine.exhibit.element.getAttribute("event-scores") ?? "";
    if (told === shown) return;
    shown = told;
    const best = told.split(" ").filter(Boolean).slice(0, SHOWN);
    one(root, "ol").replaceChildren(...best.map(Number).map(itemFor));
  });
}

export const part: Part = {
  markup,

  async connect(root, machine) {
    const { host, module, events, keeping } = machine;
    const warning = one(root, "p");
    events.draw(root, () =>
      warning.toggleAttribute(
        "hidden",
        host.standing() === module.Standing.Fair,
      ),
    );
    if (machine.exhibit.element.hasAttribute("kiosk"))
      return showEventScores(root, machine);
    events.follow("scores", ({ best, latest }) =>
      one(root, "ol").replaceChildren(
        ...best.map((each) => row(each, each.at === latest)),
      ),
    );
    const tellOfKept = keepScores(machine);
    if (keeping.remembers) await tellOfKept();
  },
};
