// What the tools' panels have in common.

import { type Context, one } from "./extra.ts";

const SAID_MS = 4000;

/** Puts a panel on the desk, closed. A button in it does the action that has its name. */
export function addPanel(
  { desk, root, report }: Context,
  markup: string,
  actions: Record<string, (button: HTMLButtonElement) => unknown>,
): HTMLElement {
  desk.insertAdjacentHTML("beforeend", markup);
  const panel = desk.lastElementChild as HTMLElement;
  panel.hidden = true;
  panel.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest("button");
    try {
      if (button?.name === "close") {
        panel.hidden = true;
        one(root, "canvas").focus({ preventScroll: true });
      }
      if (button) await actions[button.name]?.(button);
    } catch (problem) {
      report(problem, () => button?.click());
    }
  });
  return panel;
}

export function reveal(panel: HTMLElement): void {
  panel.hidden = false;
  panel.parentElement?.classList.remove("clipped");
}

/** After a click the keys have gone back to the machine, and stay there. */
export function focusUnlessPlaying(
  { root }: Context,
  control: HTMLElement,
): void {
  if (!root.querySelector("canvas:focus"))
    control.focus({ preventScroll: true });
}

/** The museum's own address for a path. Every script that uses this is one folder down. */
export function inMuseum(path: string): URL {
  return (
    globalThis.afterglowFiles?.[path] ?? new URL(`../${path}`, import.meta.url)
  );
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
  setTimeout(() => delete button.dataset.done, SAID_MS);
}
