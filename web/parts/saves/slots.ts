// Which of the visitor's saves is in which of an AGI game's slots.

import type { Agi } from "#agi";
import { range } from "../../common/html.ts";
import { familyOf, type Released } from "../../common/released.ts";
import { whileBusy } from "../../element/busy.ts";
import { pictureOf } from "../../element/keeper/picture.ts";
import type { Machine } from "../../element/machine.ts";
import type { Line } from "../../store/line.ts";
import { describeSave } from "../../store/saved-game.ts";
import type { Store } from "../../store/store.ts";
import { type Label, newestOf, type Work } from "../../store/work.ts";

const SLOTS = range(12);

/** Each takes the slot that it was saved in. Of two that were saved in one, the earlier moves. */
function assignSlots(works: Work[]): Map<number, Work> {
  const assigned = new Map<number, Work>();
  const displaced: Work[] = [];
  for (const work of works) {
    const { slot = -1 } = work.facts;
    if (SLOTS.includes(slot) && !assigned.has(slot)) assigned.set(slot, work);
    else displaced.push(work);
  }
  for (const slot of SLOTS.filter((each) => !assigned.has(each))) {
    const work = displaced.shift();
    if (work) assigned.set(slot, work);
  }
  return assigned;
}

export class SaveSlots {
  /** What the machine has been given, by slot. */
  readonly #lines = new Map<number, Line>();
  /** The bytes of each save of this game, by version. */
  #contents = new Map<string, Uint8Array>();
  /** Counts the calls of `fill`, so that only the latest takes effect. */
  #fillings = 0;

  constructor(
    readonly machine: Machine<Agi>,
    readonly store: Store,
    readonly catalogue: Released[],
  ) {}

  /** Another session has begun, which has been given nothing. */
  forget(): void {
    this.#lines.clear();
    void whileBusy(this.machine, () => this.fill());
  }

  /** Gives the machine the saves that the store has for its game. */
  async fill(): Promise<void> {
    const { hardware: agi, ended } = this.machine;
    if (ended.aborted) return;
    const filling = ++this.#fillings;
    const works = this.#ofThisGame();
    const contents = await this.#read(works);
    if (filling !== this.#fillings || ended.aborted) return;
    this.#contents = contents;

    const assigned = assignSlots(works.filter(({ deletedAt }) => !deletedAt));
    for (const slot of SLOTS) {
      const work = assigned.get(slot);
      if (work) {
        this.#give(slot, work);
        continue;
      }
      // A save that was here has been deleted, or has moved to another slot.
      const wasGiven = this.#lines.delete(slot);
      if (wasGiven || this.#isOwn(agi.saveIn(slot)))
        agi.offerSave(slot, new Uint8Array());
    }
  }

  /** A link's saves give way to the visitor's own, and move to free slots. */
  moveLinksSaves(): void {
    const { hardware: agi, keeping } = this.machine;
    if ("own" in keeping.notes) return;
    const free = SLOTS.filter(
      (slot) => !this.#lines.has(slot) && !agi.saveIn(slot),
    );
    for (const slot of this.#lines.keys()) {
      const save = agi.saveIn(slot);
      if (!save || this.#isOwn(save)) continue;
      const place = free.shift();
      if (place !== undefined) agi.offerSave(place, save);
    }
  }

  /** What the slot held stays: as an earlier version if the player saw it there, or else beside. */
  async saved(
    slot: number,
    bytes: Uint8Array,
    wasSeen: boolean,
  ): Promise<void> {
    const { exhibit, events, player } = this.machine;
    const { name, build } = describeSave(bytes);
    const label: Label = {
      kind: "save",
      exhibit: exhibit.name,
      topic: build,
      name,
      facts: { slot },
    };
    const before = wasSeen ? this.#lines.get(slot) : undefined;
    const line = this.store.line(label, before?.head);
    this.#lines.set(slot, line);
    const isStored = await line.write(
      { bytes, picture: pictureOf(player.screen) },
      true,
    );
    // If it is not, the store says why.
    if (isStored) {
      events.emit("saved", `Saved as “${name}”.`);
      exhibit.announce("saved", { slot });
    }
    const { work } = line;
    if (work && before) await this.store.amend(work, { name, facts: { slot } });
  }

  /** The deleted ones too. */
  #ofThisGame(): Work[] {
    const family = familyOf(
      this.catalogue,
      this.machine.hardware.gameId() ?? "",
    );
    const isOfFamily = ({ kind, topic }: Work): boolean =>
      kind === "save" && familyOf(this.catalogue, topic) === family;
    return this.store.everything().filter(isOfFamily);
  }

  /** One that cannot be read is left out. */
  async #read(works: Work[]): Promise<Map<string, Uint8Array>> {
    const contents = new Map<string, Uint8Array>();
    for (const { id } of works.map(newestOf)) {
      const known = this.#contents.get(id);
      const content = known
        ? { bytes: known }
        : await this.store.read(id).catch(() => undefined);
      if (content) contents.set(id, content.bytes);
    }
    return contents;
  }

  #isOwn(save: Uint8Array | undefined): boolean {
    return (
      save !== undefined &&
      [...this.#contents.values()].some((own) => `${own}` === `${save}`)
    );
  }

  #give(slot: number, work: Work): void {
    const head = newestOf(work).id;
    const bytes = this.#contents.get(head);
    if (!bytes || this.#lines.get(slot)?.head === head) return;
    const { kind, exhibit, topic, name } = work;
    this.#lines.set(
      slot,
      this.store.line({ kind, exhibit, topic, name, facts: { slot } }, head),
    );
    this.machine.hardware.offerSave(slot, bytes);
  }
}
