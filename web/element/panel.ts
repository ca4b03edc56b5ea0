// What a room's panels have in common: the tools', and the keeper's offer.

import { all, onButton } from "../common/dom.ts";
import type { Desk } from "./desk.ts";
import type { Machine } from "./machine.ts";
import {
  bringIntoView,
  holdPicture,
  holdPictureAfresh,
  isShown,
  screenIn,
} from "./view.ts";

/** How long a button says that it has copied. */
const COPIED_MS = 4000;

/** What each button of a panel does, by its `name`. */
export type Actions = Record<string, (button: HTMLButtonElement) => unknown>;

/**
 * Tells the style sheets whether a tool is open, and which are outside the room. They could ask with `:has()`,
 * but then each key that is typed in one would have the browser restyle the whole room.
 */
function notePanels(place: Element): void {
  const desk = place.closest<HTMLElement>(".desk");
  if (!desk) return;
  const open = all(desk, "[data-panel]:not([hidden])");
  const outside = open.filter((each) => each.parentElement === desk);
  desk.toggleAttribute("data-has-tool", open.length > 0);
  desk.dataset.outside = outside.map((each) => each.dataset.panel).join(" ");
}

export function setOpen(panel: HTMLElement, isOpen: boolean): void {
  panel.hidden = !isOpen;
  notePanels(panel);
}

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
  panel.tabIndex = -1;
  onButton(panel, async (button, click) => {
    if (button.name === "close") close(machine, desk, panel, click);
    try {
      await actions[button.name]?.(button);
    } catch (problem) {
      machine.report(problem, () => button.click());
    }
  });
  // The desk outlasts the machine.
  machine.ended.addEventListener("abort", () => {
    panel.hidden = true;
    notePanels(desk.element);
  });
  whenTurned(machine, () => panel.hidden || holdPictureAfresh(desk));
  return panel;
}

/** When the window's width changes. A phone's height does at every scroll. */
export function whenTurned({ ended }: Machine, action: () => unknown): void {
  let width = innerWidth;
  function compare(): void {
    if (innerWidth !== width) action();
    width = innerWidth;
  }
  addEventListener("resize", compare, { signal: ended });
}

/** The button that opens a panel; or “More”, if it is behind that. */
function openerOf({ room }: Desk, panel: HTMLElement): HTMLElement | undefined {
  return [`[data-tool="${panel.dataset.panel}"]`, ".more > summary"]
    .map((selector) => room.querySelector<HTMLElement>(selector))
    .find((opener): opener is HTMLElement => !!opener && isShown(opener));
}

/** Whoever came by keys goes on from where they opened it. Otherwise the keys go to the machine. */
export function close(
  { player }: Machine,
  desk: Desk,
  panel: HTMLElement,
  cause?: UIEvent,
): void {
  setOpen(panel, false);
  holdPictureAfresh(desk);
  const opener = cause?.detail === 0 && openerOf(desk, panel);
  if (opener) {
    opener.focus();
    return;
  }
  player.focus();
  const screen = screenIn(desk);
  if (screen && isShown(screen)) bringIntoView(screen);
}

/** Moving a panel takes the focus from it, so one that is in its place is left there. */
export function moveTo(
  panel: HTMLElement,
  place: Element,
  end: "prepend" | "append" = "append",
): void {
  const isFirst = place.firstElementChild === panel;
  if (panel.parentElement === place && isFirst === (end === "prepend")) return;
  const focused = panel.matches(":focus")
    ? panel
    : panel.querySelector<HTMLElement>(":focus");
  place[end](panel);
  notePanels(panel);
  focused?.focus({ preventScroll: true });
}

/** Under the room's bar, where “More” opens. A room that has no bar has its panels after it. */
export function putUnderBar(desk: Desk, panel: HTMLElement): void {
  const bar = desk.room.querySelector(".onward");
  moveTo(panel, bar && isShown(bar) ? bar : desk.element);
}

/** Opens a panel in “More”'s stead, and gives it the focus if the visitor was in the exhibit. */
export function unfold(desk: Desk, panel: HTMLElement): void {
  const hadFocus = desk.element.matches(":focus-within");
  setOpen(panel, true);
  desk.room.querySelector(".more")?.removeAttribute("open");
  holdPictureAfresh(desk);
  if (hadFocus) panel.focus({ preventScroll: true });
}

/** Opens a panel, and has it in view with the picture. */
export function reveal(desk: Desk, panel: HTMLElement): void {
  unfold(desk, panel);
  const top = desk.room.contains(panel) ? holdPicture(desk) : 0;
  // A page that opens a tool as it loads does not move its reader.
  if (navigator.userActivation?.hasBeenActive !== false)
    bringIntoView(panel, { top });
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
