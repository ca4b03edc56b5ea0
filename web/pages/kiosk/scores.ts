// The evening's best scores, with initials. A score is stored before its initials are asked for.

import { all, one } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import { bestFirst, kioskScoresOf, type Score } from "../../store/labels.ts";
import type { Notebook } from "../../store/notebook.ts";
import type { Store } from "../../store/store.ts";
import { newId } from "../../store/work.ts";
import type { GuestId, Guests } from "./meetup/guests.ts";

/** All are kept. */
const SHOWN = 10;

export class Scores {
  /** The best, with spaces between, as an exhibit's `event-scores` takes them. */
  summary = "";
  readonly #opening: Promise<Notebook<Score>>;
  #notebook: Notebook<Score> | undefined;
  /** The id of the score whose initials are being asked for. */
  #unsigned: string | undefined;
  #guests: Guests | undefined;

  /** `lists` all show the table. */
  constructor(
    store: Store,
    event: string,
    readonly dialog: HTMLDialogElement,
    readonly lists: HTMLElement[],
  ) {
    for (const key of all(dialog, "[name=letter]")) {
      key.addEventListener("click", () => this.#sign(key.textContent ?? ""));
      // A touch leaves the focus where it was, or Enter would press this letter again.
      key.addEventListener("mousedown", (event) => event.preventDefault());
    }
    dialog.addEventListener("keydown", (event) => this.#typed(event));
    dialog.addEventListener("close", () => {
      this.#unsigned = undefined;
      this.#show();
    });
    this.#opening = this.#open(store, event);
  }

  async #open(store: Store, event: string): Promise<Notebook<Score>> {
    this.#notebook = await store.notebook<Score>(kioskScoresOf(event), () =>
      this.#show(),
    );
    this.#show();
    return this.#notebook;
  }

  get #best(): [id: string, score: Score][] {
    return bestFirst(this.#notebook?.entries ?? {})
      .filter(([, { guest }]) => !guest || !this.#guests?.isRemoved(guest))
      .slice(0, SHOWN);
  }

  /** Call it whenever their names may have changed. */
  name(guests: Guests): void {
    this.#guests = guests;
    this.#show();
  }

  /** It was made from a phone, so nobody is asked for initials. */
  async addFor(guest: GuestId, score: number): Promise<void> {
    const notebook = await this.#opening;
    void notebook.set({ [newId()]: { score, at: Date.now(), guest } });
    this.#show();
  }

  async add(score: number): Promise<void> {
    const id = newId();
    const notebook = await this.#opening;
    void notebook.set({
      [id]: { score, at: Date.now(), initials: "" },
    });
    if (!this.#best.some(([best]) => best === id)) return;
    this.#unsigned = id;
    this.#show();
    this.open();
  }

  /** No button has the focus at first, so a key of the game's presses none. */
  open(): void {
    this.dialog.showModal();
    this.dialog.focus();
  }

  #typed(event: KeyboardEvent): void {
    const { key, repeat, ctrlKey, altKey, metaKey, target } = event;
    // A key that repeats may have been held since the game.
    if (repeat || ctrlKey || altKey || metaKey) return;
    if (key === "Enter" && target === this.dialog) {
      // Or it would also press whatever gets the focus back.
      event.preventDefault();
      this.dialog.close();
    } else this.#sign(key === "Backspace" ? "⌫" : key.toUpperCase());
  }

  #sign(letter: string): void {
    const entry = this.#notebook?.entries[this.#unsigned ?? ""];
    if (!this.#unsigned || !entry || !/^[A-Z⌫]$/.test(letter)) return;
    const before = entry.initials ?? "";
    const initials =
      letter === "⌫" ? before.slice(0, -1) : (before + letter).slice(0, 3);
    void this.#notebook?.set({ [this.#unsigned]: { ...entry, initials } });
    this.#show();
  }

  #show(): void {
    const row = ([id, { initials = "", guest, score }]: [
      string,
      Score,
    ]): HTMLElement => {
      const item = document.createElement("li");
      const name = guest && this.#guests?.nameOf(guest);
      item.textContent = `${name ?? initials.padEnd(3, "_")} ${withCommas(score)}`;
      item.ariaCurrent = id === this.#unsigned ? "true" : null;
      return item;
    };
    this.summary = this.#best.map(([, { score }]) => score).join(" ");
    for (const list of this.lists) list.replaceChildren(...this.#best.map(row));
    one(this.dialog, ".letters").hidden = !this.#unsigned;
  }
}
