// The scores of games that were played fairly. All are kept, and the best are shown.

import { all, type Context, type Hooks } from "../extra.ts";
import { bestFirst, type Score, scoresOf } from "../store/labels.ts";
import type { Notebook } from "../store/notebook.ts";

const SHOWN = 5;

export function connect(context: Context): Hooks {
  const { root, name, ended, report } = context;
  let notebook: Notebook<Score> | undefined;
  let latest: number | undefined;

  function show(): void {
    const best = bestFirst(notebook?.entries ?? {}).slice(0, SHOWN);
    const rows = best.map(([, { score, at }]) => {
      const row = document.createElement("li");
      row.textContent = score.toLocaleString("en");
      row.title = new Date(at).toLocaleString();
      row.toggleAttribute("data-latest", at === latest);
      return row;
    });
    for (const list of all(root, ".scores ol")) list.replaceChildren(...rows);
  }

  async function open(): Promise<Notebook<Score>> {
    notebook ??= await (await context.store()).notebook(
      scoresOf(name),
      show,
      ended,
    );
    show();
    return notebook;
  }

  async function add(score: number): Promise<void> {
    const at = Date.now();
    latest = at;
    await (await open()).set({ [`${at} ${score}`]: { score, at } });
  }

  if (context.remembers) context.preparations.push(open());
  return { scored: (score) => void add(score).catch(report) };
}
