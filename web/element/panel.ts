// What the panels beside a room have in common: the tools', and the keeper's offer.

import { onButton } from "../common/dom.ts";
import type { Desk } from "./desk.ts";
import type { Machine } from "./machine.ts";

/** How long a button says that it has copied. */
const COPIED_MS = 4000;

/** What each button of a panel does, by its `name`. */
export type Actions = Record<string, (button: HTMLButtonElement) => unknown>;

/** Puts a panel on the desk, closed. A button named `close` also closes it. */
export function addPanel(
  machine: Machine,
  desk: Desk,
  markup: string,
  actions: Actions,
): HTMLElement {
  desk.element.insertAdjacentHTML("beforeend", markup);
  const panel = desk.element.lastElementChild as HTMLElement;
  panel.hidden = true;
  onButton(panel, async (button) => {
    if (button.name === "close") {
      panel.hidden = true;
      machine.player.focus();
    }
    try {
      await actions[button.name]?.(button);
    } catch (problem) {
      machine.report(problem, () => button.click());
    }
  });
  return panel;
}

export function reveal(panel: HTMLElement): void {
  panel.hidden = false;
}

/** After a click the keys have gone back to the machine, and stay there. */
export function focusUnlessPlaying(
  { player }: Machine,
  control: HTMLElement,
): void {
  if (!player.screen?.matches(":focus")) control.focus({ preventScroll: true });
}

/** Where the browser will not let a page write to the clipboard, the text is left selected. */
export async function copy(
  field: HTMLInputElement | HTMLTextAreaElement,
  button: HTMLElement,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    button.dataset.done = "copied";
  } catch {
    field.select();
    button.dataset.done = "now press Ctrl+C";
  }
  setTimeout(() => delete button.dataset.done, COPIED_MS);
}
