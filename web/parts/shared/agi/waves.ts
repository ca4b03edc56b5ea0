// The wave of each of the sound chip's voices.

import type { Agi, ChipVoice } from "#agi";
import { html } from "../../../common/html.ts";

export const VOICE_NAMES = ["Voice 1", "Voice 2", "Voice 3", "Noise"];
export const NOISE = 3;
/** The attenuation that switches a voice off. */
export const SILENT = 15;

/** As `Agi.wave` gives them: so many points, from 0 to this height. */
const POINTS = 960;
const HIGHEST = 255;
const MARGIN = 20;
const MOST_REMEMBERED = 400;

export const WAVE = html`<svg class="wave" part="wave" viewBox="0 ${-HIGHEST - MARGIN} ${POINTS} ${HIGHEST + 2 * MARGIN}" preserveAspectRatio="none" aria-hidden="true"><path data-trace/></svg>`;

/** As a path's `d`. In SVG, up is negative. */
function outline(wave: Uint8Array): string {
  let path = `M0 ${-(wave[0] ?? 0)}`;
  for (let point = 1; point < wave.length; point++) {
    if (wave[point] !== wave[point - 1])
      path += `H${point}V${-(wave[point] ?? 0)}`;
  }
  return `${path}H${POINTS}`;
}

/** Gives a function that draws a voice's wave on `path`, whenever that has changed. */
export function waveDrawer(
  agi: Agi,
  voice: number,
  path: Element,
): (now: ChipVoice) => void {
  /** A tune comes back to the same notes, and to the same steps of their fading. */
  const known = new Map<string, string>();
  let shown = "";
  return ({ divider, attenuation, hertz }) => {
    const noise = voice === NOISE && agi.mixer().hasTiNoise;
    const wanted = `${divider} ${attenuation} ${hertz} ${noise}`;
    if (wanted === shown) return;
    shown = wanted;
    if (known.size > MOST_REMEMBERED) known.clear();
    const drawn =
      known.get(wanted) ??
      outline(attenuation === SILENT ? new Uint8Array(1) : agi.wave(voice));
    known.set(wanted, drawn);
    path.setAttribute("d", drawn);
  };
}
