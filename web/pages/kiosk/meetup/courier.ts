// Tells each phone what it should show, and gives it what its guest may take home.

import type {
  Keepsake,
  Showing,
  ToPhone,
} from "../../shared/meetup/protocol.ts";
import type { GuestId, Guests } from "./guests.ts";
import type { Parcels } from "./parcels.ts";
import type { Switchboard } from "./switchboard.ts";

export class Courier {
  /** By line: what it was last shown. */
  readonly #shown = new Map<number, string>();

  constructor(
    readonly switchboard: Switchboard,
    readonly guests: Guests,
    readonly parcels: Parcels,
  ) {}

  tell(line: number | undefined, message: ToPhone): void {
    if (line !== undefined)
      this.switchboard.tell([line], JSON.stringify(message));
  }

  /** Phones that are to show the same get one message between them. */
  showAll(showingFor: (guest: GuestId) => Showing): void {
    const linesByText = new Map<string, number[]>();
    for (const guest of this.guests.here) {
      const line = this.guests.lineOf(guest) as number;
      const text = JSON.stringify(showingFor(guest));
      if (this.#shown.get(line) === text) continue;
      this.#shown.set(line, text);
      const lines = linesByText.get(text) ?? [];
      lines.push(line);
      linesByText.set(text, lines);
    }
    for (const [text, lines] of linesByText) this.switchboard.tell(lines, text);
  }

  forget(line: number | undefined): void {
    this.#shown.delete(line ?? -1);
  }

  give(guest: GuestId, keepsake: Keepsake): void {
    const parcel = this.parcels.add(guest, keepsake);
    this.tell(this.guests.lineOf(guest), { kind: "keepsake", ...parcel });
  }

  giveAgain(guest: GuestId): void {
    for (const parcel of this.parcels.heldFor(guest))
      this.tell(this.guests.lineOf(guest), { kind: "keepsake", ...parcel });
  }
}
