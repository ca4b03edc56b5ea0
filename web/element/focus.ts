// Where the keys go. After a click on a control they go to the machine, or the next Enter would
// press the control again. Whoever came to it by Tab keeps their place.
//
// A part says what it needs in its markup:
// - `data-takes-keys`: the machine hears keys here, as it does on the screen.
// - `data-keeps-keys`: this control has a use of its own for the keys that follow.
// - `data-gives-keys`: this button asks something that keys must answer, or vanishes when pressed.

import type { Machine } from "./machine.ts";

const CONTROLS = "button, input, summary";
const KEEPS_KEYS =
  "textarea, select, [type=text], [type=number], [data-keeps-keys], [data-keeps-keys] *";
const GIVES_KEYS = "[data-gives-keys], [data-gives-keys] button";

/** Sends the focus back to the machine after a click anywhere on the desk. */
export function returnFocus(
  { player, ended: signal }: Machine,
  desk: HTMLElement,
): void {
  /** The screen or the typewriter, whichever last had the keys. */
  let home: HTMLElement | undefined = player.screen;
  let isByPointer = true;

  function noteHand(event: Event): void {
    isByPointer = event.type === "pointerdown";
  }

  function noteHome(event: Event): void {
    const target = event.target as HTMLElement;
    if (target === player.screen || target.matches("[data-takes-keys]"))
      home = target;
  }

  function giveBack(click: Event): void {
    const control = click.target as HTMLElement;
    if (!click.isTrusted || !control.closest(CONTROLS)) return;
    if (!isByPointer && !control.matches(GIVES_KEYS)) return;
    if (desk.querySelector(":focus")?.matches(KEEPS_KEYS)) return;
    if (home?.offsetParent) home.focus({ preventScroll: true });
    else player.focus();
  }

  desk.addEventListener("pointerdown", noteHand, { capture: true, signal });
  desk.addEventListener("keydown", noteHand, { capture: true, signal });
  desk.addEventListener("focusin", noteHome, { signal });
  desk.addEventListener("click", giveBack, { signal });
}
