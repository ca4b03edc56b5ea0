// The evening's best scores, with initials. A score is stored before its initials are asked for.

import { createStore, get, set } from "idb-keyval";
import { all, one } from "../extra.ts";

const KEPT = 10;

interface Score {
  score: number;
  initials: string;
}

export class Scores {
  readonly #store = createStore("afterglow-kiosk", "scores");
  #best: Score[] = [];
  #unsigned: Score | undefined;

  /** `lists` all show the table. */
  constructor(
    readonly event: string,
    readonly dialog: HTMLDialogElement,
    readonly lists: HTMLElement[],
  ) {
    for (const key of all(dialog, "[name=letter]"))
      key.addEventListener("click", () => this.#sign(key.textContent ?? ""));
    dialog.addEventListener("keydown", ({ key }) =>
      this.#sign(key === "Backspace" ? "⌫" : key.toUpperCase()),
    );
    dialog.addEventListener("close", () => {
      this.#unsigned = undefined;
      this.#show();
    });
    this.#stored(async () => {
      this.#best = (await get<Score[]>(event, this.#store)) ?? [];
    });
  }

  /** With no storage, the table lasts as long as the page. */
  #stored(action: () => Promise<void>): void {
    (async () => action())()
      .catch(() => {})
      .then(() => this.#show());
  }

  #keep(): void {
    this.#show();
    this.#stored(() => set(this.event, this.#best, this.#store));
  }

  add(score: number): void {
    const entry = { score, initials: "" };
    this.#best = [...this.#best, entry].sort((a, b) => b.score - a.score).slice(0, KEPT);
    if (!this.#best.includes(entry)) return;
    this.#unsigned = entry;
    this.#keep();
    this.dialog.showModal();
  }

  #sign(letter: string): void {
    if (!this.#unsigned || !/^[A-Z⌫]$/.test(letter)) return;
    const { initials } = this.#unsigned;
    this.#unsigned.initials =
      letter === "⌫" ? initials.slice(0, -1) : (initials + letter).slice(0, 3);
    this.#keep();
  }

  #show(): void {
    const row = (entry: Score): HTMLElement => {
      const item = document.createElement("li");
      item.textContent = `${entry.initials.padEnd(3, "_")} ${entry.score.toLocaleString("en")}`;
      item.ariaCurrent = entry === this.#unsigned ? "true" : null;
      return item;
    };
    for (const list of this.lists) list.replaceChildren(...this.#best.map(row));
    one(this.dialog, ".letters").hidden = !this.#unsigned;
  }
}
