// An octave of keys that play the chip's voices, in the tune's place.

import type { Agi } from "#agi";
import { all, one, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";
import { NOISE, SILENT, VOICE_NAMES } from "../shared/agi/waves.ts";
import { connectFingers, type Finger, type Playing } from "./fingers.ts";
import { firstOf, hertzOf, isSharp, nameOf } from "./notes.ts";
import { decibels, FOLLOWS, WHITE } from "./registers.ts";
import { sound } from "./sounding.ts";

/** The computer's keys that lie as the piano's do, from C to C. */
const LETTERS = [..."AWSEDFTGYHUJK"];
/** For the noise, each white key is one of its control's eight values. */
const NOISES = [0, WHITE].flatMap((kind) =>
  [2, 1, 0, FOLLOWS].map((rate, index) => ({
    control: kind | rate,
    name: `${kind ? "Hiss" : "Buzz"} ${index + 1}`,
  })),
);
const FIRST_ATTENUATION = 2;

/** One that is being held. */
interface Note {
  key: HTMLButtonElement;
  voice: number;
  stop(): void;
}

function keyMarkup(letter: string, note: number, isFirst: boolean): Markup {
  return html`
    <button part="key" class="${isSharp(note) ? "black" : "white"}" value="${note}" data-code="Key${letter}"
      tabindex="${isFirst ? 0 : -1}" aria-keyshortcuts="${letter}"><kbd aria-hidden="true" data-letter="${letter}"></kbd><span></span></button>`;
}

/** `voices` are those that the figure shows. */
export function pianoMarkup(voices: number[], octave: number): Markup {
  const choice = (voice: number, index: number): Markup =>
    html`<label class="option"><input type="radio" name="voice" value="${voice}" ${index === 0 && "checked"}>${VOICE_NAMES[voice]}</label>`;
  return html`
    <div class="playing">
      <div class="choices" role="radiogroup" aria-label="Which voice the keys play">
        ${voices.map(choice)}
      </div>
      <div class="piano" part="keyboard" role="group" aria-label="Piano keys" data-takes-keys data-keeps-keys>
        ${LETTERS.map((letter, index) => keyMarkup(letter, firstOf(octave) + index, index === 0))}
      </div>
      <label class="level">Loudness
        <input type="range" name="loudness" min="1" max="${SILENT}" value="${SILENT - FIRST_ATTENUATION}">
        <span aria-hidden="true"></span>
      </label>
    </div>`;
}

class Piano implements Playing {
  readonly #held = new Map<Finger, Note>();
  readonly #whiteKeys: HTMLButtonElement[];
  readonly #loudness: HTMLInputElement;

  constructor(
    readonly root: HTMLElement,
    readonly machine: Machine<Agi>,
    readonly voices: number[],
  ) {
    this.#whiteKeys = all(root, ".white");
    this.#loudness = one(root, "[name=loudness]");
  }

  get #chosen(): number {
    return Number(one<HTMLInputElement>(this.root, ":checked").value);
  }

  get #attenuation(): number {
    return SILENT - this.#loudness.valueAsNumber;
  }

  /** Names the keys for the voice that is chosen. */
  show(): void {
    const isNoise = this.#chosen === NOISE;
    for (const key of all<HTMLButtonElement>(this.root, ".piano button")) {
      const noise = isNoise ? this.#noiseOf(key) : undefined;
      key.disabled = isNoise && !noise;
      key.tabIndex = key === this.#whiteKeys[0] ? 0 : -1;
      setText(one(key, "span"), noise?.name ?? nameOf(Number(key.value)));
    }
    this.#loudness.ariaValueText = decibels(this.#attenuation);
    setText(one(this.root, ".level span"), decibels(this.#attenuation));
  }

  press(finger: Finger, key: HTMLButtonElement): void {
    if (key.disabled || this.#held.get(finger)?.key === key) return;
    this.lift(finger);
    const agi = this.machine.hardware;
    const voice = this.#takeVoice();
    const divider =
      voice === NOISE
        ? (this.#noiseOf(key)?.control ?? 0)
        : agi.dividerFor(hertzOf(Number(key.value)));
    agi.holdVoice(voice, divider, this.#attenuation);
    this.#held.set(finger, { key, voice, stop: sound(this.machine, voice) });
    key.dataset.voice = `${voice}`;
  }

  lift(finger: Finger): void {
    const note = this.#held.get(finger);
    if (!note) return;
    this.#held.delete(finger);
    note.stop();
    delete note.key.dataset.voice;
    this.machine.hardware.releaseVoice(note.voice);
  }

  liftAll(): void {
    for (const finger of [...this.#held.keys()]) this.lift(finger);
  }

  #noiseOf(key: HTMLButtonElement): (typeof NOISES)[number] | undefined {
    return NOISES[this.#whiteKeys.indexOf(key)];
  }

  /** A chord spills into the other tones. With none left, the oldest note gives way. */
  #takeVoice(): number {
    const chosen = this.#chosen;
    const tones = this.voices.filter((voice) => voice !== NOISE);
    const wanted = chosen === NOISE ? [NOISE] : [chosen, ...tones];
    const busy = [...this.#held.values()].map(({ voice }) => voice);
    const free = wanted.find((voice) => !busy.includes(voice));
    if (free !== undefined) return free;
    for (const [finger, { voice }] of this.#held) {
      if (!wanted.includes(voice)) continue;
      this.lift(finger);
      return voice;
    }
    return chosen;
  }
}

export function connectPiano(
  root: HTMLElement,
  machine: Machine<Agi>,
  voices: number[],
): void {
  const piano = new Piano(root, machine, voices);
  connectFingers(one(root, ".piano"), piano);
  root.addEventListener("input", () => piano.show());
  machine.ended.addEventListener("abort", () => piano.liftAll());
  piano.show();
}
