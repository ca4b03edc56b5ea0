// A pointer that a gamepad steers, so that it reaches whatever a finger does.

import { connectedGamepads } from "../gamepads.ts";
import { touch } from "../touch.ts";

const [PRESS, SELECT, UP, DOWN, LEFT, RIGHT] = [0, 8, 12, 13, 14, 15];
/** Of the window's height, in a second. It starts at a third of that, for fine aim. */
const SPEED = 0.9;

function elementAt(x: number, y: number): Element | null {
  const outer = document.elementFromPoint(x, y);
  return outer?.shadowRoot?.elementFromPoint(x, y) ?? outer;
}

export class Pointer {
  /** Otherwise the gamepad is the game's. */
  isWanted = true;
  #at = [innerWidth / 2, innerHeight / 2] as [number, number];
  #wasDown: boolean[] = [];
  #held: Element | null = null;
  #moving = 0;

  constructor(readonly marker: HTMLElement) {}

  /** Call it each frame, with whether the pointer may act. Tells whether a gamepad is being used. */
  follow(seconds: number, mayAct: boolean): boolean {
    const gamepads = connectedGamepads();
    const down = Array.from({ length: 16 }, (_, button) =>
      gamepads.some(({ buttons }) => buttons[button]?.pressed),
    );
    const lean = (axis: number, less: number, more: number): number =>
      gamepads
        .map(({ axes }) => axes[axis] ?? 0)
        .find((value) => Math.abs(value) > 0.3) ??
      Number(down[more]) - Number(down[less]);
    const [across, along, wasDown] = [
      lean(0, LEFT, RIGHT),
      lean(1, UP, DOWN),
      this.#wasDown,
    ];
    this.#wasDown = down;
    if (down[SELECT] && !wasDown[SELECT]) this.isWanted = !this.isWanted;
    const isShown =
      mayAct &&
      gamepads.length > 0 &&
      (this.isWanted || !!document.querySelector("dialog[open]"));
    const isUsed = down.includes(true) || across !== 0 || along !== 0;
    // Shown afresh, it lies over a dialog that has opened since.
    if (!isShown || isUsed) this.marker.togglePopover(false);
    this.marker.togglePopover(isShown);
    if (isShown) this.#move(across, along, seconds);
    if (isShown && down[PRESS] && !wasDown[PRESS]) this.#press();
    if (!down[PRESS]) this.#release();
    return isUsed;
  }

  #move(across: number, along: number, seconds: number): void {
    this.#moving = across || along ? this.#moving + seconds : 0;
    const step =
      SPEED * innerHeight * seconds * Math.min(1, 0.3 + this.#moving);
    const within = (value: number, most: number): number =>
      Math.min(most - 1, Math.max(0, value));
    const wanted = this.#at[1] + along * step;
    this.#at = [
      within(this.#at[0] + across * step, innerWidth),
      within(wanted, innerHeight),
    ];
    if (wanted !== this.#at[1]) scrollBy(0, wanted - this.#at[1]);
    Object.assign(this.marker.style, {
      left: `${this.#at[0]}px`,
      top: `${this.#at[1]}px`,
    });
    if (this.#held && this.#moving)
      touch(this.#held, "pointermove", ...this.#at);
  }

  #press(): void {
    this.#held = elementAt(...this.#at);
    if (this.#held) touch(this.#held, "pointerdown", ...this.#at);
  }

  #release(): void {
    const held = this.#held;
    this.#held = null;
    if (!held) return;
    for (const kind of ["pointerup", "lostpointercapture", "click"])
      touch(held, kind, ...this.#at);
    // A browser works these two only for a real finger.
    if (held instanceof HTMLSelectElement)
      held.selectedIndex = (held.selectedIndex + 1) % held.length;
    else if (held instanceof HTMLInputElement && held.type === "range") {
      const [{ left, width }, least] = [
        held.getBoundingClientRect(),
        Number(held.min),
      ];
      held.valueAsNumber =
        least +
        ((this.#at[0] - left) / width) * (Number(held.max || 100) - least);
    } else return;
    for (const kind of ["input", "change"])
      held.dispatchEvent(new Event(kind, { bubbles: true }));
  }
}
