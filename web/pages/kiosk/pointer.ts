// A pointer that a gamepad steers, so that it reaches whatever a finger does.

import { connectedGamepads } from "../../common/gamepads.ts";
import { range } from "../../common/html.ts";
import { type Point, touch } from "../../common/touch.ts";

/** A standard gamepad's buttons. */
const BUTTON = { press: 0, select: 8, up: 12, down: 13, left: 14, right: 15 };
const BUTTON_COUNT = 16;
/** A stick that leans less than this is at rest. */
const DEAD_ZONE = 0.3;
/** Of the window's height, in a second. */
const TOP_SPEED = 0.9;
/** It starts at this share of that, for fine aim. */
const STARTING_SHARE = 0.3;

/** All the gamepads, as one. */
interface Hand {
  /** By button. */
  down: boolean[];
  /** Each way from -1 to 1. */
  lean: Point;
}

function readGamepads(gamepads: Gamepad[]): Hand {
  const down = range(BUTTON_COUNT).map((button) =>
    gamepads.some(({ buttons }) => buttons[button]?.pressed),
  );

  function leanOn(axis: number, less: number, more: number): number {
    const sticks = gamepads.map(({ axes }) => axes[axis] ?? 0);
    return (
      sticks.find((lean) => Math.abs(lean) > DEAD_ZONE) ??
      Number(down[more]) - Number(down[less])
    );
  }

  return {
    down,
    lean: {
      x: leanOn(0, BUTTON.left, BUTTON.right),
      y: leanOn(1, BUTTON.up, BUTTON.down),
    },
  };
}

function elementAt({ x, y }: Point): Element | null {
  const outer = document.elementFromPoint(x, y);
  return outer?.shadowRoot?.elementFromPoint(x, y) ?? outer;
}

function within(value: number, size: number): number {
  return Math.min(size - 1, Math.max(0, value));
}

/** A browser works a menu or a slider only for a real finger. */
function workByHand(control: Element, at: Point): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const { left, width } = control.getBoundingClientRect();
    const least = Number(control.min);
    const most = Number(control.max || 100);
    control.valueAsNumber = least + ((at.x - left) / width) * (most - least);
  } else return;
  for (const kind of ["input", "change"])
    control.dispatchEvent(new Event(kind, { bubbles: true }));
}

export class Pointer {
  /** Otherwise the gamepad is the game's. */
  isWanted = true;
  #at: Point = { x: innerWidth / 2, y: innerHeight / 2 };
  #wasDown: boolean[] = [];
  /** What it is pressing. */
  #held: Element | null = null;
  #secondsMoving = 0;

  constructor(readonly marker: HTMLElement) {}

  /** Call it each frame, with whether the pointer may act. Tells whether a gamepad is being used. */
  follow(seconds: number, mayAct: boolean): boolean {
    const gamepads = connectedGamepads();
    const { down, lean } = readGamepads(gamepads);
    const wasDown = this.#wasDown;
    const isPressed = (button: number): boolean =>
      !!down[button] && !wasDown[button];
    this.#wasDown = down;
    if (isPressed(BUTTON.select)) this.isWanted = !this.isWanted;

    const isNeeded =
      this.isWanted || document.querySelector("dialog[open]") !== null;
    const isShown = mayAct && gamepads.length > 0 && isNeeded;
    const isUsed = down.includes(true) || lean.x !== 0 || lean.y !== 0;
    // Shown afresh, it lies over a dialog that has opened since.
    if (isUsed) this.marker.togglePopover(false);
    this.marker.togglePopover(isShown);

    if (isShown) this.#move(lean, seconds);
    if (isShown && isPressed(BUTTON.press)) this.#press();
    if (!down[BUTTON.press]) this.#release();
    return isUsed;
  }

  #move(lean: Point, seconds: number): void {
    const isMoving = lean.x !== 0 || lean.y !== 0;
    this.#secondsMoving = isMoving ? this.#secondsMoving + seconds : 0;
    const share = Math.min(1, STARTING_SHARE + this.#secondsMoving);
    const step = TOP_SPEED * innerHeight * seconds * share;
    const wanted = {
      x: this.#at.x + lean.x * step,
      y: this.#at.y + lean.y * step,
    };
    this.#at = {
      x: within(wanted.x, innerWidth),
      y: within(wanted.y, innerHeight),
    };
    // At the window's edge, the page moves instead.
    if (wanted.y !== this.#at.y) scrollBy(0, wanted.y - this.#at.y);
    this.marker.style.left = `${this.#at.x}px`;
    this.marker.style.top = `${this.#at.y}px`;
    if (this.#held && isMoving) touch(this.#held, "pointermove", this.#at);
  }

  #press(): void {
    this.#held = elementAt(this.#at);
    if (this.#held) touch(this.#held, "pointerdown", this.#at);
  }

  #release(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = null;
    for (const kind of ["pointerup", "lostpointercapture", "click"])
      touch(held, kind, this.#at);
    workByHand(held, this.#at);
  }
}
