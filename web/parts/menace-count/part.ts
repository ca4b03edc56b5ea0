// Why MENACE has as many boxes as it has: all the boards that are left at each step of the count.

import type { Menace } from "#menace";
import { all, onButton, one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { inTurns } from "../../common/turns.ts";
import { withCommas } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";
import { FIRST_PLAYER } from "../shared/menace/events.ts";
import { reserved } from "../shared/reserved.ts";
import { paintSheet } from "./sheet.ts";
import { boardsByStep, STEPS } from "./steps.ts";

const LONGEST_STEP = STEPS.reduce((longest, step) =>
  step.length > longest.length ? step : longest,
);

export const part: Part<Menace> = {
  markup: () => html`
    <div class="menace-count">
      <canvas part="sheet" role="img"></canvas>
      <div class="steps" role="group" aria-label="How many boards are left">
        ${STEPS.map((_, step) => html`<button part="button" value="${step}"></button>`)}
      </div>
      <div aria-live="polite">${reserved(LONGEST_STEP)}</div>
    </div>`,

  connect(root, { hardware, ended }) {
    const canvas = one<HTMLCanvasElement>(root, "canvas");
    const buttons = all(root, "button");
    const boards = boardsByStep(hardware.boxes(FIRST_PLAYER));
    let chosen = 0;
    let painting: AbortController | undefined;

    function show(): void {
      const left = boards[chosen] ?? [];
      painting?.abort();
      painting = new AbortController();
      void inTurns(paintSheet(canvas, left), painting.signal);
      canvas.ariaLabel = `${withCommas(left.length)} small boards`;
      setText(one(root, ".reserved p"), STEPS[chosen] ?? "");
      buttons.forEach((button, step) => {
        button.ariaPressed = `${step === chosen}`;
      });
    }

    buttons.forEach((button, step) => {
      setText(button, withCommas(boards[step]?.length ?? 0));
    });
    onButton(root, (button) => {
      chosen = Number(button.value);
      show();
    });
    // This also shows it for the first time.
    const sizer = new ResizeObserver(show);
    sizer.observe(canvas);
    ended.addEventListener("abort", () => sizer.disconnect());
  },
};
