// Lamps. The machine works out how brightly each one glows, from the time for which its bit is set.

import type { Computer } from "#computer";
import { all } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";

const FULL_LEVEL = 10;
/** Registers' lamps are shown once in so many frames, which is about as fast as a filament follows. */
const FINE_FRAMES = 5;

/** `register` is what `examine` calls it, and `place` counts from its lowest bit. */
export function lamp(register: string, place = 0): Markup {
  return html`<i class="lamp" part="lamp" data-lamp="${register}" data-bit-place="${place}"></i>`;
}

/** A lamp with a name under it. */
export function signal(register: string, label: string, place = 0): Markup {
  return html`<span class="signal">${lamp(register, place)}${label}</span>`;
}

/** A busy bit is sampled, so its level wavers by one. The eye would not miss that. */
function isWorthShowing(level: number, shown: number): boolean {
  const isSteady = level === 0 || level === FULL_LEVEL;
  return Math.abs(level - shown) > (isSteady ? 0 : 1);
}

/** Gives a function that shows the lamps of one register as they now are. */
function connectRow(
  lamps: HTMLElement[],
  levelsNow: () => Uint8Array,
): () => void {
  const row = lamps.map((element) => ({
    element,
    place: Number(element.dataset.bitPlace),
    shown: 0,
  }));
  return () => {
    const levels = levelsNow();
    for (const each of row) {
      const level = levels[each.place] ?? 0;
      if (!isWorthShowing(level, each.shown)) continue;
      each.element.dataset.lit = `${level}`;
      each.shown = level;
    }
  };
}

/**
 * Lights every lamp within `root`. `isFine` is for registers that change many times in a frame:
 * the machine then looks at them many times too, which costs time.
 */
export function connectLamps(
  root: HTMLElement,
  { hardware, events }: Machine<Computer>,
  { isFine }: { isFine: boolean },
): void {
  const lamps = all(root, "[data-lamp]");
  const registers = new Set(lamps.map(({ dataset }) => dataset.lamp ?? ""));
  const rows = [...registers].map((register) =>
    connectRow(
      lamps.filter(({ dataset }) => dataset.lamp === register),
      () => hardware.lamps(register, isFine),
    ),
  );

  let framesToSkip = 0;
  events.on("changed", () => {
    framesToSkip = 0;
  });
  events.draw(root, () => {
    if (framesToSkip > 0) {
      framesToSkip -= 1;
      return;
    }
    if (isFine) framesToSkip = FINE_FRAMES - 1;
    for (const show of rows) show();
  });
}
