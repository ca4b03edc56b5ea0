// Slows the machine until single points can be seen. It has a small scope of its own, with the beam's
// path, because the room's may be far up the page.

import type { Computer } from "#computer";
import { onButton, one, setAttribute, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Machine, Part } from "../../element/machine.ts";
import {
  beamMarkup,
  connectBeam,
  USUAL_POINTS,
  WHOLE,
} from "../shared/beam.ts";
import { checkbox } from "../shared/controls.ts";
import { connectPhosphor } from "../shared/phosphor.ts";

/** How many times slower than the real machine it goes, at each of the slider's places but the first. */
const SLOWINGS = [10, 50, 100, 300, 1000, 3000, 10_000];

function markup({ picture }: { picture: string }): Markup {
  return html`
    <div class="slow-motion">
      <div class="tube" part="picture">
        <canvas role="img" aria-label="${picture}"></canvas>
        ${beamMarkup(WHOLE)}
      </div>
      <div class="knobs">
        <p>The scope lights only one point at a time. Watch it draw.</p>
        <label>
          <b class="legend">Slow down</b> <span></span>
          <input type="range" aria-label="Slow down" min="0" max="${SLOWINGS.length}" value="0">
        </label>
        ${checkbox("beam", "Show the beam's path")}
        <div class="choices">
          <button name="point">Next point</button>
          <button name="onward">Carry on</button>
        </div>
      </div>
    </div>`;
}

function connectSlider(
  root: HTMLElement,
  { host, player, events, exhibit }: Machine,
): void {
  const slider = one<HTMLInputElement>(root, "[type=range]");

  function show(): void {
    const slowing = Number((1 / host.speed()).toPrecision(3));
    const words = slowing > 1 ? `${withCommas(slowing)} times slower` : "Off";
    const place = SLOWINGS.filter((each) => each <= slowing).length;
    if (slider.valueAsNumber !== place) slider.valueAsNumber = place;
    setText(one(root, ".knobs span"), words);
    setAttribute(slider, "aria-valuetext", words);
  }

  slider.addEventListener("input", () => {
    const slowing = SLOWINGS[slider.valueAsNumber - 1];
    host.setSpeed(slowing ? 1 / slowing : exhibit.description.settings.speed);
    player.play();
    show();
  });
  events.draw(root, show);
}

function connectButtons(
  root: HTMLElement,
  { player, events, report }: Machine,
): void {
  onButton(root, ({ name }) => {
    if (name === "onward") return player.play();
    player.pause();
    player.command("run points 1").catch(report);
  });
  events.follow("paused", (isPaused) => {
    one(root, "[name=onward]").ariaDisabled = `${!isPaused}`;
  });
}

export const part: Part<Computer, { picture: string }> = {
  markup,

  connect(root, machine) {
    connectPhosphor(one(root, "canvas"), machine);
    connectSlider(root, machine);
    connectButtons(root, machine);

    const box = one<HTMLInputElement>(root, "[name=beam]");
    box.checked = true;
    // At full speed the path would be only a scribble.
    const canBeFollowed = (): boolean =>
      machine.player.paused || machine.host.speed() < 1;
    const showBeam = connectBeam(one(root, ".beam"), machine, () =>
      box.checked && canBeFollowed() ? USUAL_POINTS : 0,
    );
    box.addEventListener("input", showBeam);
  },
};
