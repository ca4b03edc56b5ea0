// The scores of games that were played fairly. All are kept, and the best are shown.

import { one } from "../../common/dom.ts";
import { once } from "../../common/once.ts";
import type { Part } from "../../element/machine.ts";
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

function row({ score, at }: Score, isLatest: boolean): HTMLElement {
  const item = document.createElement("li");
  item.textContent = score.toLocaleString("en");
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
    events.follow("scores", ({ best, latest }) =>
      one(root, "ol").replaceChildren(
        ...best.map((each) => row(each, each.at === latest)),
      ),
    );
    const tellOfKept = keepScores(machine);
    if (keeping.remembers) await tellOfKept();
  },
};
