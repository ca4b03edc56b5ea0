// One voice of the chip: its two registers, what they mean, its wave, and a button that mutes it.

import type { Agi, ChipVoice } from "#agi";
import { one, setAttribute, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import { bits, showBits } from "../shared/agi/bits.ts";
import {
  NOISE,
  SILENT,
  VOICE_NAMES,
  WAVE,
  waveDrawer,
} from "../shared/agi/waves.ts";
import { nameOf, nearestTo } from "./notes.ts";

/** In the noise's control: it hisses, and does not buzz. */
export const WHITE = 0b100;
/** With both of these bits, it shifts once in each wave of voice 3. */
export const FOLLOWS = 0b011;
const DECIBELS_A_STEP = 2;
const HIGHEST_HEARD = 20_000;
/** What a divider of 0 acts as. */
const LONGEST_DIVIDER = 1024;

const rounded = (number: number): string => withCommas(Math.round(number));

export function decibels(attenuation: number): string {
  if (attenuation === SILENT) return "Off";
  return attenuation === 0 ? "0 dB" : `−${DECIBELS_A_STEP * attenuation} dB`;
}

function describeTone({ divider, hertz }: ChipVoice): string {
  if (divider === 0)
    return `0 counts as ${LONGEST_DIVIDER}: ${rounded(hertz)} Hz`;
  const sum = `${rounded(hertz * divider)} ÷ ${divider} = ${rounded(hertz)} Hz`;
  return hertz > HIGHEST_HEARD ? sum : `${sum}, ${nameOf(nearestTo(hertz))}`;
}

function describeNoise({ divider, hertz }: ChipVoice): string {
  const kind = divider & WHITE ? "Hiss" : "Buzz";
  return (divider & FOLLOWS) === FOLLOWS
    ? `${kind}, at voice 3's ${rounded(hertz)} Hz`
    : `${kind}, shifting at ${rounded(hertz)} Hz`;
}

export function voiceMarkup(voice: number): Markup {
  const name = VOICE_NAMES[voice] ?? "";
  return html`
    <div class="voice" part="voice" data-voice="${voice}" role="group" aria-label="${name}">
      <div class="name">
        <b>${name}</b>
        <button aria-pressed="false" aria-label="Mute ${name.toLowerCase()}">Mute</button>
      </div>
      <div class="pitch">${bits(voice === NOISE ? 3 : 10)}<p></p></div>
      <div class="loudness">${bits(4)}<p></p></div>
      ${WAVE}
    </div>`;
}

/** Gives a function that shows the voice, given all four. */
export function connectVoice(
  row: HTMLElement,
  agi: Agi,
): (voices: ChipVoice[]) => void {
  const voice = Number(row.dataset.voice);
  const mute = one(row, "button");
  const drawWave = waveDrawer(agi, voice, one(row, "path"));
  const describe = voice === NOISE ? describeNoise : describeTone;
  let shown = "";

  mute.addEventListener("click", () =>
    agi.muteVoice(voice, !agi.voices()[voice]?.isMuted),
  );
  return (voices) => {
    const now = voices[voice];
    if (!now) return;
    drawWave(now);
    const summary = JSON.stringify(now);
    if (summary === shown) return;
    shown = summary;
    showBits(one(row, ".pitch .bits"), now.divider);
    showBits(one(row, ".loudness .bits"), now.attenuation);
    setText(one(row, ".pitch p"), describe(now));
    setText(one(row, ".loudness p"), decibels(now.attenuation));
    setAttribute(mute, "aria-pressed", now.isMuted);
    row.toggleAttribute("data-silent", now.attenuation === SILENT);
    row.toggleAttribute("data-muted", now.isMuted);
  };
}
