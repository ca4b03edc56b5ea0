// Tells which of a piano's keys are down, by pointer, by touch or by the computer's own keys.

import { all } from "../../common/dom.ts";

/** What holds a key down: a pointer's id, or the code of one of the computer's keys. */
export type Finger = number | string;

export interface Playing {
  press(finger: Finger, key: HTMLButtonElement): void;
  /** The finger may not be down. */
  lift(finger: Finger): void;
  liftAll(): void;
}

/** A click with no pointer, as from a screen reader or a script, holds its key for so long. */
const CLICK_MS = 400;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function connectPointers(key: HTMLButtonElement, playing: Playing): void {
  key.addEventListener("pointerdown", ({ pointerId, button }) => {
    if (button !== 0) return;
    // Or a finger could not slide on to the next key.
    if (key.hasPointerCapture(pointerId)) key.releasePointerCapture(pointerId);
    playing.press(pointerId, key);
  });
  key.addEventListener("pointerenter", ({ pointerId, buttons }) => {
    if (buttons === 1) playing.press(pointerId, key);
  });
  for (const kind of ["pointerup", "pointerleave", "pointercancel"] as const)
    key.addEventListener(kind, ({ pointerId }) => playing.lift(pointerId));
  key.addEventListener("contextmenu", (event) => event.preventDefault());
  key.addEventListener("click", ({ detail }) => {
    // Safari does not give a button the focus by itself.
    if (detail > 0) return key.focus({ preventScroll: true });
    const finger = `click ${key.value}`;
    playing.press(finger, key);
    setTimeout(() => playing.lift(finger), CLICK_MS);
  });
}

/** `piano` holds a button for each key, with the code that plays it as its `data-code`. */
export function connectFingers(piano: HTMLElement, playing: Playing): void {
  const keys = all<HTMLButtonElement>(piano, "button");

  function moveFocus(from: HTMLButtonElement, step: number): void {
    const usable = keys.filter((key) => !key.disabled);
    usable[usable.indexOf(from) + step]?.focus();
  }

  function keyFor({
    code,
    target,
  }: KeyboardEvent): HTMLButtonElement | undefined {
    const isForFocused = code === "Space" || code === "Enter";
    return keys.find((key) =>
      isForFocused ? key === target : key.dataset.code === code,
    );
  }

  for (const key of keys) connectPointers(key, playing);
  piano.addEventListener("keydown", (event) => {
    // None of them is for the game.
    event.stopPropagation();
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const key = keyFor(event);
    const step = STEPS[event.code];
    if (key || step) event.preventDefault();
    if (key && !event.repeat) playing.press(event.code, key);
    if (step) moveFocus(event.target as HTMLButtonElement, step);
  });
  piano.addEventListener("keyup", (event) => {
    event.stopPropagation();
    // Space would click as it comes up.
    if (keyFor(event)) event.preventDefault();
    playing.lift(event.code);
  });
  // The piano is one stop for Tab.
  piano.addEventListener("focusin", ({ target }) => {
    for (const key of keys) key.tabIndex = key === target ? 0 : -1;
  });
  piano.addEventListener("focusout", ({ relatedTarget }) => {
    if (!piano.contains(relatedTarget as Node | null)) playing.liftAll();
  });
}
