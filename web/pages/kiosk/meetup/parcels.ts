// The keepsakes that no phone has yet said it has kept. They are stored, so a reload of the kiosk loses none.

import * as v from "valibot";
import type { Notebook } from "../../../store/notebook.ts";
import { newId } from "../../../store/work.ts";
import { type Keepsake, Parcel } from "../../shared/meetup/protocol.ts";
import type { GuestId } from "./guests.ts";

/** For one guest. A phone that is away earns no more, so only one that can store nothing has so many. */
const MOST_HELD = 4;

export class Parcels {
  readonly #held: Map<GuestId, Parcel[]>;
  readonly #unwritten = new Set<GuestId>();
  #isWriting = false;

  constructor(readonly notebook: Notebook<Parcel[] | undefined>) {
    const entries = Object.entries(notebook.entries);
    this.#held = new Map(
      entries.flatMap(([guest, held]) =>
        v.is(v.array(Parcel), held) ? [[guest, held]] : [],
      ),
    );
  }

  heldFor(guest: GuestId): Parcel[] {
    return this.#held.get(guest) ?? [];
  }

  add(guest: GuestId, keepsake: Keepsake): Parcel {
    const parcel = { ...keepsake, id: newId() };
    const others = this.heldFor(guest).filter(
      ({ title }) => title !== keepsake.title,
    );
    void this.#hold(guest, [...others, parcel].slice(-MOST_HELD));
    return parcel;
  }

  release(guest: GuestId, id: string): void {
    const held = this.heldFor(guest);
    const others = held.filter((parcel) => parcel.id !== id);
    if (others.length < held.length) void this.#hold(guest, others);
  }

  /** A whole room may be given something at once, so the changes that come during a write share the next. */
  async #hold(guest: GuestId, parcels: Parcel[]): Promise<void> {
    if (parcels.length > 0) this.#held.set(guest, parcels);
    else this.#held.delete(guest);
    this.#unwritten.add(guest);
    if (this.#isWriting) return;

    this.#isWriting = true;
    while (this.#unwritten.size > 0) {
      const changes = [...this.#unwritten].map((id) => [
        id,
        this.#held.get(id),
      ]);
      this.#unwritten.clear();
      await this.notebook.set(Object.fromEntries(changes));
    }
    this.#isWriting = false;
  }
}
