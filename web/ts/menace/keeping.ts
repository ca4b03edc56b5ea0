// The visitor's boxes: kept between visits, and set aside while an experiment has the wall.

import { createStore, get, set } from "idb-keyval";
import type * as Menace from "#menace";
import { type Context, one } from "../extra.ts";

/** While games race by, the boxes are stored no more often than this. */
const LEAST_GAP_MS = 2000;

export class Keeping {
  readonly #store = createStore("afterglow-menace", "boxes");
  /** The kiosk's crowd has boxes of its own. */
  readonly #key: string | null;
  #setAside: Uint8Array | undefined;
  #state: string | undefined;
  #storedAt = 0;

  constructor(readonly context: Context<typeof Menace>) {
    this.#key = context.element.getAttribute("remember");
  }

  #warn(problem: string): void {
    this.context.report(`${problem}: use “Export the boxes” to keep this training`);
  }

  async recall(): Promise<void> {
    if (this.#key === null) return;
    try {
      const bytes = await get<Uint8Array>(this.#key || "own", this.#store);
      if (bytes) this.context.exhibit.load(bytes);
    } catch {
      this.#warn("this browser's storage is forbidden or damaged");
    }
  }

  /** Stores the boxes if `state` is not what it was. */
  keep(state: string, isRacing: boolean): void {
    this.#state ??= state;
    const isTooSoon = isRacing && Date.now() < this.#storedAt + LEAST_GAP_MS;
    if (state === this.#state || this.#key === null || this.#setAside || isTooSoon) return;
    [this.#state, this.#storedAt] = [state, Date.now()];
    const stored = (async () =>
      set(this.#key || "own", this.context.exhibit.boxes(), this.#store))();
    stored.catch(() => this.#warn("this browser's storage is full or forbidden"));
  }

  setAside(why = "Your own boxes are set aside."): void {
    one(this.context.root, ".borrowed p").textContent = why;
    this.#setAside ??= this.context.exhibit.boxes();
    this.context.root.setAttribute("data-borrowed", "");
  }

  /** Brings the visitor's boxes back, or else makes those on the wall theirs. */
  settle(bringsBack: boolean): void {
    if (bringsBack && this.#setAside) this.context.exhibit.load(this.#setAside);
    [this.#setAside, this.#state] = [undefined, ""];
    this.context.root.removeAttribute("data-borrowed");
  }
}
