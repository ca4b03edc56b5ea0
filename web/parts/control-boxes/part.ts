// The PDP-1's control boxes, or an adventure's pad, from the keyboard, gamepads and the buttons on
// the screen. Before each frame it tells the machine which buttons are down.

import type { Computer } from "#computer";
import { all } from "../../common/dom.ts";
import { connectedGamepads } from "../../common/gamepads.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { isHeldOn } from "./gamepad.ts";
import { Keys } from "./keys.ts";
import { markup, type Options } from "./markup.ts";
import { heldBy } from "./sliding.ts";

/** Controls that have a use of their own for Space and Enter, and for other keys. */
const PRESSED_BY_KEYS =
  "button:not([data-bit]), input, select, summary, a, [data-takes-keys]";
const STEERED_BY_KEYS =
  "[type=range], [type=radio], [type=text], select, [data-takes-keys]";

const isArrow = (code: string): boolean => code.startsWith("Arrow");

const bitOf = ({ dataset }: HTMLElement): number =>
  Number.parseInt(dataset.bit ?? "", 8);

class ControlBoxes {
  readonly keys: Keys;
  readonly #buttons: HTMLElement[];
  /** By the key or pointer that holds each down. */
  readonly #held = new Map<string | number, HTMLElement>();
  /** Since the last frame. A tap between two frames must not be missed. */
  readonly #tapped = new Set<HTMLElement>();
  /** The pointers that are on a box, whether or not they hold anything down just now. */
  readonly #fingers = new Set<number>();
  /** A box has been worked, and the visitor has not yet been taken close. */
  #isApproachDue = false;
  /** The word whose buttons are shown as down. */
  #shownDown = 0;

  constructor(
    readonly root: HTMLElement,
    readonly machine: Machine<Partial<Computer>>,
  ) {
    this.#buttons = all(root, "[data-bit]");
    this.keys = new Keys(machine, this.#buttons);
    for (const button of this.#buttons) this.#listenTo(button);

    const { events } = machine;
    events.on("beforeFrame", () => machine.host.holdButtons(this.#takeWord()));
    events.on("paused", (isPaused) => isPaused && this.#showDown(0));
    events.on("earlyKey", (event) =>
      event.type === "keydown" ? this.#keyDown(event) : this.#keyUp(event),
    );
    events.on("focusMoved", (where) => {
      if (where === "away") this.#held.clear();
    });
    events.follow("changingKeys", (isChanging) => {
      root.toggleAttribute("data-changing", isChanging);
      this.keys.changing = undefined;
      if (isChanging) this.#inUse[0]?.focus();
    });
    events.follow("equipment", (equipment) => {
      for (const boxes of all(root, ".boxes"))
        boxes.hidden = !equipment.includes(boxes.dataset.layout ?? "");
    });
  }

  /** The buttons of the layout that the program uses. */
  get #inUse(): HTMLElement[] {
    return this.#buttons.filter((button) => !button.closest("[hidden]"));
  }

  #listenTo(button: HTMLElement): void {
    button.addEventListener("pointerdown", (event) => {
      if (event.isTrusted) button.setPointerCapture(event.pointerId);
      if (!event.isTrusted || this.root.hasAttribute("data-changing"))
        return this.#press(event.pointerId, button);
      this.#fingers.add(event.pointerId);
      this.#slide(event, button);
    });
    button.addEventListener("pointermove", (event) =>
      this.#slide(event, button),
    );
    button.addEventListener("lostpointercapture", ({ pointerId }) => {
      this.#held.delete(pointerId);
      this.#fingers.delete(pointerId);
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      // A screen reader's click comes with no pointer.
      if (event.detail === 0) this.#tapped.add(button);
    });
  }

  #press(by: string | number, button: HTMLElement): void {
    if (this.root.hasAttribute("data-changing")) {
      this.keys.changing = button;
      return;
    }
    this.#held.set(by, button);
    this.#tapped.add(button);
    this.machine.player.play();
  }

  #slide(event: PointerEvent, pressed: HTMLElement): void {
    const { pointerId } = event;
    if (!this.#fingers.has(pointerId)) return;
    const button = heldBy(event, pressed);
    if (!button) this.#held.delete(pointerId);
    else if (button !== this.#held.get(pointerId))
      this.#press(pointerId, button);
  }

  #keyDown(event: KeyboardEvent): void {
    if ((event.target as HTMLElement).isContentEditable) return;
    if ((event.target as Element).closest("[role=toolbar]")) return;
    // Keys are changed on one set of boxes, where a page shows several.
    const isElsewhere =
      (event.target as Node).getRootNode() !== this.root.getRootNode();
    if (isElsewhere && this.root.hasAttribute("data-changing")) return;
    const isTaken = this.#takeNewKey(event) || this.#takePress(event);
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #keyUp(event: KeyboardEvent): void {
    this.#held.delete(event.code);
    // A Mac says nothing of keys that come up while Cmd is down.
    if (event.key === "Meta") this.#held.clear();
  }

  /** Tells whether a button was waiting for its new key. */
  #takeNewKey({ code }: KeyboardEvent): boolean {
    const button = this.keys.changing;
    if (!button || code === "Tab") return false;
    if (code !== "Escape")
      this.keys.assign(button, code, this.#inUse).catch(this.machine.report);
    this.keys.changing = undefined;
    return true;
  }

  /** Tells whether the key is the boxes'. */
  #takePress(event: KeyboardEvent): boolean {
    const { code } = event;
    const target = event.target as HTMLElement;
    const pressesControls = code === "Space" || code === "Enter";
    if (event.shiftKey || event.ctrlKey || event.altKey || event.metaKey)
      return false;
    if (target.closest(pressesControls ? PRESSED_BY_KEYS : STEERED_BY_KEYS))
      return false;

    const isFocused = pressesControls && this.#buttons.includes(target);
    const button = isFocused
      ? target
      : this.#inUse.find((each) => this.keys.of(each) === code);
    // A stray arrow must not scroll the game away.
    if (!button)
      return (
        isArrow(code) && this.#inUse.some((each) => isArrow(this.keys.of(each)))
      );
    if (!event.repeat) this.#press(code, button);
    return true;
  }

  /** The bits of the buttons that are down, or have been since the last frame. */
  #takeWord(): number {
    const down = new Set([...this.#held.values(), ...this.#tapped]);
    this.#tapped.clear();
    // The kiosk takes the gamepad away while it steers a pointer.
    const isPointing =
      this.machine.exhibit.element.getAttribute("kiosk") === "pointing";
    const gamepads = isPointing ? [] : connectedGamepads();
    let word = 0;
    const isIdle = down.size === 0 && gamepads.length === 0;
    for (const button of isIdle ? [] : this.#inUse) {
      const { player, action = "" } = button.dataset;
      if (down.has(button) || isHeldOn(gamepads[Number(player)], action))
        word |= bitOf(button);
    }
    // A computer's own word has the hands of a recording or a script as well.
    const shown = word | (this.machine.hardware.word?.("pad") ?? 0);
    this.#showDown(shown);
    this.#approach(word !== 0);
    return word;
  }

  #showDown(word: number): void {
    if (word === this.#shownDown) return;
    this.#shownDown = word;
    for (const button of this.#buttons)
      button.toggleAttribute("data-down", (word & bitOf(button)) !== 0);
  }

  /** Coming close moves the box, so that waits until no finger is on it. */
  #approach(isWorked: boolean): void {
    this.#isApproachDue ||= isWorked;
    if (!this.#isApproachDue || this.#fingers.size > 0) return;
    this.#isApproachDue = false;
    this.machine.events.emit("approach");
  }
}

export const part: Part<Partial<Computer>, Options> = {
  markup,

  async connect(root, machine) {
    const boxes = new ControlBoxes(root, machine);
    if (machine.keeping.remembers) await boxes.keys.recall();
  },
};
