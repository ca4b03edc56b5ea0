// A memory that can tell whether anything that was read from it has changed since.

import { Memory } from "../shared/maze/reading.ts";

/** Asking again costs far less than making a maze of the answers. */
export class WatchedMemory extends Memory {
  readonly #values = new Map<string, number>();
  readonly #words = new Map<string | number, number>();

  override value(text: string): number {
    const value = super.value(text);
    this.#values.set(text, value);
    return value;
  }

  override word(place: string | number): number {
    const word = super.word(place);
    this.#words.set(place, word);
    return word;
  }

  hasChanged(): boolean {
    // Either may be NaN.
    for (const [text, value] of this.#values)
      if (!Object.is(super.value(text), value)) return true;
    for (const [place, word] of this.#words)
      if (!Object.is(super.word(place), word)) return true;
    return false;
  }
}
