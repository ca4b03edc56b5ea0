// An AGI room's picture, with a slider that draws it stroke by stroke.

import type { Agi } from "#agi";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { sentence } from "../../common/words.ts";
import { isAway } from "../../element/events.ts";
import type { Attributes, Machine, Part } from "../../element/machine.ts";
import { startingPoint } from "../shared/agi/attributes.ts";
import { CANVAS, followRoom, paint, place, WIDTH } from "../shared/agi/room.ts";
import { steadyCaption } from "../shared/agi/steady.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { describe, LONGEST } from "./words.ts";

/** How long a whole picture takes to draw itself. */
const DRAWING_MS = 10_000;

class Easel {
  readonly slider: HTMLInputElement;
  /** How much is drawn, from 0 to 1. It stays the same from room to room. */
  share: number;
  #pictures: Uint8Array = new Uint8Array();
  #strokes = 0;
  #drawn: number | undefined;

  constructor(
    readonly root: HTMLElement,
    readonly agi: Agi,
    share: number,
  ) {
    this.slider = one(root, "[type=range]");
    this.share = share;
  }

  /** It throws if the game lacks one of them. */
  take(pictures: Uint8Array): void {
    this.#strokes = this.agi.sketch(pictures, 0).strokes;
    this.#pictures = pictures;
    this.#drawn = undefined;
    this.slider.max = `${this.#strokes}`;
    this.draw(this.share);
  }

  draw(share: number): void {
    this.share = share;
    const drawn = Math.round(share * this.#strokes);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;

    const sketch = this.agi.sketch(this.#pictures, drawn);
    const image = new ImageData(new Uint8ClampedArray(sketch.pixels), WIDTH);
    paint(one(this.root, "canvas"), image);
    const { stroke, strokes } = sketch;
    const pen = one(this.root, ".pen");
    pen.hidden = !stroke || drawn === strokes;
    if (stroke) place(pen, stroke.x + 0.5, stroke.y + 0.5);
    const words = describe(drawn, sketch);
    this.slider.valueAsNumber = drawn;
    this.slider.ariaValueText = words;
    this.say(words);
  }

  say(words: string): void {
    setText(one(this.root, ".caption span"), words);
  }
}

/** The button draws in real time, whether or not the game is going. */
function connectControls(easel: Easel, { ended }: Machine): void {
  const { root, slider } = easel;
  const button = one(root, "button");
  let request: number | undefined;

  function stop(): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    setText(button, "Draw it");
  }

  function drawOn(lastMs?: number): void {
    request = requestAnimationFrame((nowMs) => {
      const more = (nowMs - (lastMs ?? nowMs)) / DRAWING_MS;
      easel.draw(Math.min(1, easel.share + more));
      if (easel.share < 1 && !isAway(root)) drawOn(nowMs);
      else stop();
    });
  }

  button.addEventListener("click", () => {
    if (request !== undefined) return stop();
    if (easel.share === 1) easel.draw(0);
    setText(button, "Stop");
    drawOn();
  });
  slider.addEventListener("input", () => {
    stop();
    easel.draw(slider.valueAsNumber / Number(slider.max));
  });
  ended.addEventListener("abort", stop);
}

export const part: Part<Agi, Attributes<"at" | "picture">> = {
  markup: () => html`
    <div class="room-figure strokes">
      <div class="picture" part="picture" role="img" aria-label="The room's picture, as far as it is drawn">
        <div class="framed">${CANVAS}<i class="pen" hidden></i></div>
      </div>
      <div class="controls" data-keeps-keys>
        <button part="button">Draw it</button>
        <input type="range" part="slider" aria-label="How much of the picture is drawn">
      </div>
      ${steadyCaption(LONGEST)}
    </div>`,

  connect(root, machine, { attributes }) {
    const agi = machine.hardware;
    const bounds = { least: 0, most: 255 };
    const chosen = wholeNumber("picture", attributes.picture, bounds);
    const easel = new Easel(root, agi, startingPoint(attributes.at) / 100);
    connectControls(easel, machine);

    let shown = "";
    followRoom(root, machine, () => {
      const pictures =
        chosen === undefined ? agi.pictures() : Uint8Array.of(chosen);
      const wanted = `${agi.gameId()} ${pictures}`;
      if (wanted === shown) return;
      shown = wanted;
      try {
        easel.take(pictures);
      } catch (problem) {
        // Another game may have it.
        easel.take(new Uint8Array());
        easel.say(sentence(problem));
      }
    });
  },
};
