// Which of the visitor's saves is in which of an AGI game's slots.

import type * as Agi from "#agi";
import type { Context } from "../extra.ts";
import { familyOf, type Released } from "../released.ts";
import type { Line } from "../store/line.ts";
import { describeSave } from "../store/saved-game.ts";
import type { Store } from "../store/store.ts";
import { type Label, newestOf, type Work } from "../store/work.ts";
import { pictureOf } from "./picture.ts";
import { sayOfSave } from "./saying.ts";

const SLOTS = Array.from({ length: 12 }, (_, slot) => slot);

/** Each takes the slot that it was saved in. Of two that were saved in one, the earlier moves. */
function seat(works: Work[]): Map<number, Work> {
  const seats = new Map<number, Work>();
  const unseated: Work[] = [];
  for (const work of works) {
    const { slot = -1 } = work.facts;
    if (SLOTS.includes(slot) && !seats.has(slot)) seats.set(slot, work);
    else unseated.push(work);
  }
  for (const slot of SLOTS.filter((each) => !seats.has(each))) {
    const work = unseated.shift();
    if (work) seats.set(slot, work);
  }
  return seats;
}

export class SaveSlots {
  /** What the machine has been given. */
  readonly #lines = new Map<number, Line>();
  /** By version. */
  #contents = new Map<string, Uint8Array>();
  #fillings = 0;

  constructor(
    readonly context: Context,
    readonly exhibit: Agi.Exhibit,
    readonly store: Store,
    readonly catalogue: Released[],
  ) {}

  /** The deleted ones too. */
  #ofThisGame(): Work[] {
    const family = familyOf(this.catalogue, this.exhibit.gameId() ?? "");
    return this.store
      .everything()
      .filter(
        ({ kind, topic }) =>
          kind === "save" && familyOf(this.catalogue, topic) === family,
      );
  }

  /** Another session has begun, which has been given nothing. */
  forget(): void {
    this.#lines.clear();
    void this.fill();
  }

  async fill(): Promise<void> {
    if (this.context.ended.aborted) return;
    const filling = ++this.#fillings;
    const works = this.#ofThisGame();
    const contents = new Map<string, Uint8Array>();
    for (const { id } of works.map(newestOf)) {
      const bytes =
        this.#contents.get(id) ??
        (await this.store.read(id).catch(() => {}))?.bytes;
      if (bytes) contents.set(id, bytes);
    }
    if (filling !== this.#fillings || this.context.ended.aborted) return;
    this.#contents = contents;

    const seats = seat(works.filter(({ deletedAt }) => !deletedAt));
    const known = new Set([...contents.values()].map(String));
    for (const slot of SLOTS) {
      const work = seats.get(slot);
      const head = work && newestOf(work).id;
      if (work && head) this.#give(slot, work, head);
      else if (
        this.#lines.delete(slot) ||
        known.has(`${this.exhibit.saveIn(slot)}`)
      ) {
        // It has been deleted, or has moved to another slot.
        this.exhibit.offerSave(slot, new Uint8Array());
      }
    }
  }

  #give(slot: number, work: Work, head: string): void {
    const bytes = this.#contents.get(head);
    if (!bytes || this.#lines.get(slot)?.head === head) return;
    const { kind, exhibit, topic, name } = work;
    this.#lines.set(
      slot,
      this.store.line({ kind, exhibit, topic, name, facts: { slot } }, head),
    );
    this.exhibit.offerSave(slot, bytes);
  }

  /** A link's saves give way to the visitor's own, and move to free slots. */
  welcomeGuests(): void {
    if ("own" in this.context.notes) return;
    const { exhibit } = this;
    const own = new Set([...this.#contents.values()].map(String));
    const free = SLOTS.filter(
      (slot) => !this.#lines.has(slot) && !exhibit.saveIn(slot),
    );
    for (const slot of this.#lines.keys()) {
      const guest = exhibit.saveIn(slot);
      const place = guest && !own.has(`${guest}`) ? free.shift() : undefined;
      if (guest && place !== undefined) exhibit.offerSave(place, guest);
    }
  }

  /** What the slot held stays: as an earlier version if the player saw it there, or else beside. */
  async saved(
    slot: number,
    bytes: Uint8Array,
    wasSeen: boolean,
  ): Promise<void> {
    const { element, root, name: exhibit } = this.context;
    const { name, build: topic } = describeSave(bytes);
    const label: Label = {
      kind: "save",
      exhibit,
      topic,
      name,
      facts: { slot },
    };
    const before = wasSeen ? this.#lines.get(slot) : undefined;
    const line = this.store.line(label, before?.head);
    this.#lines.set(slot, line);
    const stored = line.write({ bytes, picture: pictureOf(root) }, true);
    // If it is not, the store says why.
    if (await stored) {
      sayOfSave(root, `Saved as “${name}”.`);
      element.dispatchEvent(new CustomEvent("saved", { detail: { slot } }));
    }
    const { work } = line;
    if (work && before) await this.store.amend(work, { name, facts: { slot } });
  }
}
