// The Tandy's sound chip, an SN76489: its four voices as registers and waves, and keys to play them.

import type { Agi } from "#agi";
import { all, one } from "../../common/dom.ts";
import { html, range } from "../../common/html.ts";
import type { Attributes, Machine, Part } from "../../element/machine.ts";
import { VOICE_NAMES } from "../shared/agi/waves.ts";
import { chosenNumbers } from "../shared/choosing.ts";
import { checkbox, connectCheckbox } from "../shared/controls.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { connectPiano, pianoMarkup } from "./piano.ts";
import { connectVoice, voiceMarkup } from "./registers.ts";

type Options = Attributes<"voices" | "octave">;

/** The chip's lowest note is in octave 2, and above 7 its dividers are too coarse to be in tune. */
const OCTAVES = { least: 3, most: 7 };
const MIDDLE_OCTAVE = 4;

/** Counted from 0, though the attribute counts from 1. */
function voicesOf({ attributes }: Options): number[] {
  const bounds = { first: 1, last: VOICE_NAMES.length };
  const chosen = chosenNumbers("voices", attributes.voices, bounds);
  return chosen?.map((number) => number - 1) ?? range(VOICE_NAMES.length);
}

function octaveOf({ attributes }: Options): number {
  return wholeNumber("octave", attributes.octave, OCTAVES) ?? MIDDLE_OCTAVE;
}

/** Figures begin silent. Whoever plays a key wants to hear it, unless the page says otherwise. */
function soundAtFirstNote(
  piano: HTMLElement,
  { host, exhibit }: Machine,
): void {
  if (!exhibit.element.matches("[console=hidden]:not([sound])")) return;
  const waiting = new AbortController();
  function turnOn(): void {
    waiting.abort();
    host.setSound(true);
  }
  for (const kind of ["pointerdown", "keydown"])
    piano.addEventListener(kind, turnOn, {
      capture: true,
      signal: waiting.signal,
    });
}

export const part: Part<Agi, Options> = {
  markup: (options) => html`
    <div class="sound-chip">
      <div class="headings legend" aria-hidden="true">
        <span class="pitch">Divider</span><span class="loudness">Attenuation</span><span class="wave">Wave, for 20 ms</span>
      </div>
      ${voicesOf(options).map(voiceMarkup)}
      ${pianoMarkup(voicesOf(options), octaveOf(options))}
      ${checkbox("sound", "Sound on")}
    </div>`,

  connect(root, machine, options) {
    const { host, hardware: agi, events } = machine;
    const rows = all(root, ".voice").map((row) => connectVoice(row, agi));
    const piano = one(root, ".playing");
    soundAtFirstNote(piano, machine);
    connectPiano(piano, machine, voicesOf(options));
    connectCheckbox(root, machine, "sound", {
      get: () => host.hasSound(),
      set: (isOn) => host.setSound(isOn),
    });
    events.draw(root, () => {
      const voices = agi.voices();
      for (const show of rows) show(voices);
    });
  },
};
