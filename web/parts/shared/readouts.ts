// What the manifest asks to have shown of a computer's program. A part knows no program: it only
// tests words where it is told to.

import type { Computer } from "#computer";
import { all, setAttribute } from "../../common/dom.ts";
import type { Machine } from "../../element/machine.ts";

/**
 * Each element with a `data-when` gets `data-on` while that condition holds. One that has
 * `aria-pressed` is pressed meanwhile.
 */
export function connectConditions(
  root: HTMLElement,
  { hardware, events }: Machine<Computer>,
): void {
  const watched = all(root, "[data-when]").map((element) => ({
    element,
    condition: element.dataset.when ?? "",
    held: undefined as boolean | undefined,
  }));
  events.draw(root, () => {
    for (const each of watched) {
      const { element, condition, held } = each;
      const holds = hardware.holds(condition);
      if (holds === held) continue;
      each.held = holds;
      element.toggleAttribute("data-on", holds);
      if (element.ariaPressed) setAttribute(element, "aria-pressed", holds);
    }
  });
}
