// The word that is on show: one in the machine, or one that belongs to no place.

import type { Computer } from "#computer";
import type { Inside } from "#inside";
import type { Machine } from "../../element/machine.ts";

export interface Held {
  word: number;
  /** Its address, if it is in memory. */
  address?: number;
}

export interface Subject {
  read(inside: Inside): Held;
  flip(inside: Inside, mask: number): unknown;
}

export class FreeWord implements Subject {
  constructor(public word: number) {}

  read(): Held {
    return { word: this.word };
  }

  flip(_: Inside, mask: number): void {
    this.word ^= mask;
  }
}

/** In a register, in a row of switches, or at an address or a symbol. */
export class PlacedWord implements Subject {
  readonly #place: string;

  constructor(
    readonly machine: Machine<Computer>,
    readonly name: string,
  ) {
    const values = machine.exhibit.description.values ?? {};
    const key = name.toLowerCase().replace(/\s+/g, "");
    const named = Object.hasOwn(values, key) ? values[key] : undefined;
    this.#place = named?.replace(/^-/, "") ?? key;
  }

  read(inside: Inside): Held {
    const address = inside.locate(this.#place);
    const word = this.machine.hardware.word(this.#where(address));
    if (word !== undefined) return { word, address };
    throw new Error(
      `there is no word “${this.name}”: name a register such as ac, one of the program's symbols, or an octal address within memory`,
    );
  }

  async flip(inside: Inside, mask: number): Promise<void> {
    const { host, player } = this.machine;
    const { word, address } = this.read(inside);
    if (host.isReplaying()) host.takeOver();
    const flipped = (word ^ mask).toString(8);
    await player.command(`deposit ${this.#where(address)} ${flipped}`);
  }

  #where(address: number | undefined): string {
    return address?.toString(8) ?? this.#place;
  }
}
