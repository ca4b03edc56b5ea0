// What the lab's controls have in common.

import { all } from "../../../common/dom.ts";
import type { Events } from "../../../element/events.ts";
import "./events.ts";

/** The buttons within `root` are disabled in the markup, since they can do nothing until the lab has opened. */
export function enableWhenOpened(root: HTMLElement, events: Events): void {
  events.follow("labOpened", () => {
    for (const button of all<HTMLButtonElement>(root, "button"))
      button.disabled = false;
  });
}
