// A trace and a solo button for each of the sound chip's voices, and the volume.

import { html, type Markup } from "../../common/html.ts";
import { VOICE_NAMES, WAVE } from "../shared/agi/waves.ts";
import { checkbox } from "../shared/controls.ts";

function voice(name: string, number: number): Markup {
  return html`
    <button value="${number}" aria-pressed="false">
      ${WAVE}${name}
    </button>`;
}

export function markup(): Markup {
  return html`
    <div class="stack voices">
      <div class="traces" role="group" aria-label="Hear one voice alone">${VOICE_NAMES.map(voice)}</div>
      <div class="choices">
        ${checkbox("mute", "Mute")}
        <input type="range" name="volume" aria-label="Volume">
        ${checkbox("pc-speaker", "PC speaker")}
      </div>
    </div>`;
}
