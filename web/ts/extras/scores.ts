// The best scores of games that were played fairly.

import { all, type Context, type Hooks } from "../extra.ts";
import { Memory } from "../memory.ts";

const KEPT = 5;

interface Score {
  score: number;
  /** Milliseconds since 1970. */
  at: number;
}

export function connect({ element, root }: Context): Hooks {
  const key = `afterglow.scores.1.${element.getAttribute("name")?.trim().toLowerCase()}`;
  const memory = new Memory<Score[]>(element, key, []);
  const best = (): Score[] => memory.get().filter((entry) => Number.isInteger(entry?.score));

  function show(latest?: Score): void {
    const rows = best().map(({ score, at }) => {
      const row = document.createElement("li");
      row.textContent = score.toLocaleString("en");
      row.title = new Date(at).toLocaleString();
      row.toggleAttribute("data-latest", at === latest?.at);
      return row;
    });
    for (const list of all(root, ".scores ol")) list.replaceChildren(...rows);
  }
  show();

  return {
    scored(score: number): void {
      const latest = { score, at: Date.now() };
      memory.set([...best(), latest].sort((a, b) => b.score - a.score).slice(0, KEPT));
      show(latest);
    },
  };
}
