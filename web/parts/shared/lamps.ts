// Lamps. The machine works out how brightly each one glows, from the time for which its bit is set.

import type { Computer } from "#computer";
import { all } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";

/** `register` is what `examine` calls it, and `place` counts from its lowest bit. */
export function lamp(register: string, place = 0): Markup {
  return html`<i class="lamp" part="lamp" data-lamp="${register}" data-bit-place="${place}"></i>`;
}

/** A lamp with a name under it. */
export function signal(register: string, label: string, place = 0): Markup {
  return html`<span class="signal">${lamp(register, place)}${label}</span>`;
}

/**
 * Lights every lamp within `root`. `isFine` is for registers that change many times in a frame:
 * the machine then looks at them many times too, which costs time.
 */
export function connectLamps(
  root: HTMLElement,
  machine: Machine<Computer>,
  { isFine }: { isFine: boolean },
): void {
  const lamps = all(root, "[data-lamp]");
  const registers = new Set(lamps.map(({ dataset }) => dataset.lamp ?? ""));
  for (const register of registers) {
    const row = lamps
      .filter(({ dataset }) => dataset.lamp === register)
      .map((element) => ({
        element,
        place: Number(element.dataset.bitPlace),
        shown: 0,
      }));
    machine.events.draw(root, () => {
      const levels = machine.hardware.lamps(register, isFine);
      for (const each of row) {
        const level = levels[each.place] ?? 0;
        if (level !== each.shown)
          each.element.style.setProperty("--lit", `${level}`);
        each.shown = level;
      }
    });
  }
}
