// A trace and a solo button for each of the sound chip's voices, and the volume.

import { html, type Markup } from "../../common/html.ts";
import { checkbox } from "../shared/controls.ts";

const VOICES = ["Voice 1", "Voice 2", "Voice 3", "Noise"];

function voice(name: string, number: number): Markup {
  return html`
    <button value="${number}" aria-pressed="false">
      <svg viewBox="0 -60 99 120" preserveAspectRatio="none" aria-hidden="true"><path data-trace/></svg>${name}
    </button>`;
}

export function markup(): Markup {
  return html`
    <div class="stack voices">
      <div class="traces" role="group" aria-label="Hear one voice alone">${VOICES.map(voice)}</div>
      <div class="choices">
        ${checkbox("mute", "Mute")}
        <input type="range" name="volume" aria-label="Volume">
        ${checkbox("pc-speaker", "PC speaker")}
      </div>
    </div>`;
}
