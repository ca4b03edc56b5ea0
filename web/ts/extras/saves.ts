// Keeps an AGI game's saves from one visit to the next.

import { createStore, get, update } from "idb-keyval";
import type * as Agi from "#agi";
import type { Context, Hooks } from "../extra.ts";

/** By slot. */
type Saves = Record<number, Uint8Array>;

export function connect({ element, exhibit, report }: Context<typeof Agi>): Hooks {
  if (!element.hasAttribute("remember")) return {};
  const store = createStore("afterglow-saves", "saves");
  const write = async (game: string, slot: number, bytes: Uint8Array): Promise<void> =>
    update<Saves>(game, (saves) => ({ ...saves, [slot]: bytes }), store);
  const read = async (game: string): Promise<Saves | undefined> => get<Saves>(game, store);

  return {
    saved(game: string, slot: number, bytes: Uint8Array): void {
      write(game, slot, bytes).then(
        () => element.dispatchEvent(new CustomEvent("saved", { detail: { slot } })),
        () =>
          report(
            "this browser's storage is full or forbidden, so that save will last only until you leave the page",
          ),
      );
    },
    async started(): Promise<void> {
      const game = exhibit.gameId();
      const saves = game && (await read(game).catch(() => undefined));
      if (exhibit.gameId() !== game) return;
      for (const [slot, bytes] of Object.entries(saves ?? {})) {
        try {
          exhibit.putSave(Number(slot), bytes);
        } catch (problem) {
          report(problem);
        }
      }
    },
  };
}
