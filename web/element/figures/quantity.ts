// What `of` names: a value of the manifest's, a word, a setting, or anything else that `examine` takes.

import type { Reading } from "#host";
import type { Machine } from "../machine.ts";

const WORD_BITS = 18;
const BITS_IN_OCTAL_DIGIT = 3;
const FORMS = ["octal", "signed", "binary"];
/** A setting is shown to so many significant digits. */
const PRECISION = 3;

/** In the base that has so many bits to a digit, and as wide as its place. */
function digits(reading: Reading, bitsInDigit: number): string {
  const word = reading.kind === "word" ? reading.word : reading.value;
  const text = Math.round(word).toString(2 ** bitsInDigit);
  if (reading.kind === "setting") return text;
  const bits = reading.kind === "word" ? WORD_BITS : reading.bits;
  return text.padStart(Math.ceil(bits / bitsInDigit), "0");
}

function decimal({ kind, value }: Reading): number {
  return kind === "setting" ? Number(value.toPrecision(PRECISION)) : value;
}

export class Quantity {
  /** As the machine knows it. */
  readonly #place: string;
  readonly #isNamed: boolean;
  /** A program often counts up to zero, and the manifest then names the count's negative. */
  readonly #sign: 1 | -1;

  constructor(
    readonly machine: Machine,
    readonly name: string,
  ) {
    const values = machine.exhibit.description.values ?? {};
    const key = name.toLowerCase();
    const named = Object.hasOwn(values, key) ? values[key] : undefined;
    this.#isNamed = named !== undefined;
    this.#sign = named?.startsWith("-") ? -1 : 1;
    this.#place = named?.replace(/^-/, "") ?? key;
  }

  /** What it stands at, as a slider has it. */
  get number(): number {
    return this.#sign * decimal(this.#mustRead()) || 0;
  }

  /** `form` is the attribute `as`, which shows the word just as the machine holds it. */
  text(form?: string): string {
    if (form && !FORMS.includes(form))
      throw new Error(`as="${form}" is no form: write ${FORMS.join(", or ")}`);
    if (form === "octal") return digits(this.#mustRead(), BITS_IN_OCTAL_DIGIT);
    if (form === "binary") return digits(this.#mustRead(), 1);
    if (form === "signed") return `${decimal(this.#mustRead())}`;

    const reading = this.#read();
    const isPlainNumber = reading && (this.#isNamed || reading.kind !== "word");
    return isPlainNumber ? `${this.number}` : this.#examine();
  }

  /** The command that makes it this number. */
  commandFor(number: number): string {
    const value = this.#sign * number;
    switch (this.#mustRead().kind) {
      case "word":
        return `deposit ${this.#place} ${Math.round(value).toString(8)}`;
      case "number":
        return `deposit ${this.#place} ${Math.round(value)}`;
      case "setting":
        return `set ${this.#place} ${value}`;
    }
  }

  #read(): Reading | undefined {
    const { host } = this.machine;
    if (this.#place === "speed")
      return { kind: "setting", value: host.speed() };
    return host.reading(this.#place);
  }

  #mustRead(): Reading {
    const reading = this.#read();
    if (reading) return reading;
    // This gives the better reason, where there is no such place at all.
    this.#examine();
    throw new Error(
      `“${this.name}” is no single number: name one word, or a setting`,
    );
  }

  #examine(): string {
    try {
      const printed = this.machine.host.beginCommand(`examine ${this.#place}`);
      return printed?.trim() ?? "";
    } catch (refusal) {
      const named = Object.keys(this.machine.exhibit.description.values ?? {});
      const others =
        named.length > 0 ? `. This exhibit also names ${named.join(", ")}` : "";
      throw new Error(
        `there is no “${this.name}” to show: ${(refusal as Error).message}${others}`,
      );
    }
  }
}
