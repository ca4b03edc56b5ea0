// The scores of games that were played fairly. All are kept, and the best are shown.

import { one } from "../../common/dom.ts";
import { once } from "../../common/once.ts";
import type { Part } from "../../element/machine.ts";
import { bestFirst, type Score, scoresOf } from "../../store/labels.ts";
import markup from "./markup.html";

const SHOWN = 5;

function row({ score, at }: Score, isLatest: boolean): HTMLElement {
  const item = document.createElement("li");
  item.textContent = score.toLocaleString("en");
  item.title = new Date(at).toLocaleString();
  item.toggleAttribute("data-latest", isLatest);
  return item;
}

export const part: Part = {
  markup,

  async connect(
    root,
    { host, module, exhibit, events, keeping, report, ended },
  ) {
    /** When the last game here ended. */
    let latest: number | undefined;

    const openNotebook = once(async () => {
      const store = await keeping.store();
      return store.notebook<Score>(scoresOf(exhibit.name), show, ended);
    });

    async function show(): Promise<void> {
      const notebook = await openNotebook();
      const best = bestFirst(notebook.entries).slice(0, SHOWN);
      one(root, "ol").replaceChildren(
        ...best.map(([, each]) => row(each, each.at === latest)),
      );
    }

    async function add(score: number): Promise<void> {
      const at = Date.now();
      latest = at;
      const notebook = await openNotebook();
      await notebook.set({ [`${at} ${score}`]: { score, at } });
    }

    const warning = one(root, "p");
    events.draw(root, () =>
      warning.toggleAttribute(
        "hidden",
        host.standing() === module.Standing.Fair,
      ),
    );
    events.on("scored", (score) => add(score).catch(report));
    if (keeping.remembers) await show();
  },
};
