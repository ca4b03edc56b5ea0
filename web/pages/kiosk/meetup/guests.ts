// Who has joined tonight. The list is kept, so a guest is the same one after any restart.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import type { Notebook } from "../../../store/notebook.ts";
import { LONGEST_NAME } from "../../shared/meetup/protocol.ts";

/** In one evening, whether or not they are still here. */
const MOST_GUESTS = 2000;
/** A phone that forgets its token is a new guest, but one phone must not fill the list. */
const MOST_FROM_ONE_ADDRESS = 8;
const ID_LENGTH = 16;
/** Controls, halves of characters, and marks that would turn the text round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\ufeff]/gu;
/** A name may have these, since some scripts and emoji need them. They tell no two names apart. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;
/** Marks that would pile up over the next line. */
const PILED_MARKS = /(?<=\p{M}{2})\p{M}/gu;

/** It stands for a guest in all that is kept or shown, and does not give away their token. */
export type GuestId = string;

const Entry = v.object({
  name: v.string(),
  /** They were the first to join, or the second, and so on. */
  number: v.number(),
  /** By the host. They are then known by their number. */
  isNameRemoved: v.optional(v.boolean()),
  isRemoved: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof Entry>;

function spaced(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

function tidied(name: string): string {
  const printable = spaced(name).replace(UNPRINTABLE, "");
  return spaced(printable).replace(PILED_MARKS, "");
}

/** The same for any two names that the room could not tell apart. */
function looksOf(name: string): string {
  return spaced(name.replace(UNSEEN, "")).toLowerCase();
}

export class Guests {
  /** The line of each who is here, in the order that they came. */
  readonly #lines = new Map<GuestId, number>();
  readonly #ids = new Map<number, GuestId>();
  /** As in the notebook, which is slow to read for every name. */
  readonly #entries: Map<GuestId, Entry>;
  /** By address: how many guests it has added since this page opened. */
  readonly #added = new Map<string, number>();

  constructor(readonly notebook: Notebook<Entry>) {
    const kept = Object.entries(notebook.entries);
    this.#entries = new Map(kept.filter(([, entry]) => v.is(Entry, entry)));
  }

  /** Those whose phones are connected. */
  get here(): GuestId[] {
    return [...this.#lines.keys()];
  }

  /** All but those who have been removed. */
  get everyone(): GuestId[] {
    return [...this.#entries.keys()].filter((id) => !this.isRemoved(id));
  }

  isHere(id: GuestId): boolean {
    return this.#lines.has(id);
  }

  isRemoved(id: GuestId): boolean {
    return !!this.#entries.get(id)?.isRemoved;
  }

  /** Ask whenever a name is shown, since the host may have removed it. It is the guest's own text. */
  nameOf(id: GuestId): string {
    const entry = this.#entries.get(id);
    if (!entry) return "A guest";
    const isHidden = entry.isNameRemoved || entry.isRemoved;
    return isHidden ? `Guest ${entry.number}` : entry.name;
  }

  lineOf(id: GuestId): number | undefined {
    return this.#lines.get(id);
  }

  onLine(line: number): GuestId | undefined {
    return this.#ids.get(line);
  }

  /** Puts a guest on the list, or throws what they should be told. */
  enrol(token: string, given: string, address?: string): GuestId {
    const id = bytesToHex(sha256(utf8ToBytes(token))).slice(0, ID_LENGTH);
    const known = this.#entries.get(id);
    const name = tidied(given);
    if (known?.isRemoved) throw new Error("the host has removed you");
    if (known?.isNameRemoved || known?.name === name) return id;

    if (!looksOf(name) || [...name].length > LONGEST_NAME)
      throw new Error(`give a name of 1 to ${LONGEST_NAME} letters`);
    if (this.#isTaken(name, id))
      throw new Error("that name is taken tonight: give another");
    if (!known && this.#entries.size >= MOST_GUESTS)
      throw new Error("the guest list is full: ask the host");
    if (!known && address) this.#countNewGuest(address);
    this.#write(id, { name, number: known?.number ?? this.#entries.size + 1 });
    return id;
  }

  seat(id: GuestId, line: number): void {
    this.#ids.delete(this.#lines.get(id) ?? -1);
    this.#lines.set(id, line);
    this.#ids.set(line, id);
  }

  unseat(id: GuestId): void {
    this.#ids.delete(this.#lines.get(id) ?? -1);
    this.#lines.delete(id);
  }

  amend(id: GuestId, change: Partial<Entry>): void {
    const entry = this.#entries.get(id);
    if (entry) this.#write(id, { ...entry, ...change });
  }

  #countNewGuest(address: string): void {
    const added = this.#added.get(address) ?? 0;
    if (added >= MOST_FROM_ONE_ADDRESS)
      throw new Error(
        "too many guests have joined from this phone: ask the host",
      );
    this.#added.set(address, added + 1);
  }

  #isTaken(name: string, by: GuestId): boolean {
    const looks = looksOf(name);
    return [...this.#entries].some(
      ([id, entry]) => id !== by && looksOf(entry.name) === looks,
    );
  }

  #write(id: GuestId, entry: Entry): void {
    this.#entries.set(id, entry);
    void this.notebook.set({ [id]: entry });
  }
}
