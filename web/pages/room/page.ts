// An exhibit's own page. It runs before the element is defined, and gives it what the address names.

import { all, one } from "../../common/dom.ts";
import type { AfterglowExhibit } from "../../element/element.ts";
import type { ToolName } from "../../element/public.ts";

const element = one<AfterglowExhibit>(document, "afterglow-exhibit");

function passOnAddress(): void {
  const hash = new URLSearchParams(location.hash.slice(1));
  const query = new URLSearchParams(location.search);
  const moment = hash.get("moment") ?? query.get("moment");
  if (moment) element.setAttribute("moment", moment);

  const kept = hash.get("kept");
  if (kept) {
    element.setAttribute("kept", kept);
    // Once only, or a reload would go back to it and leave what has been done since.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

function openTool(button: HTMLElement, click: MouseEvent): void {
  // Or the next Enter would press it again. Whoever came to it by Tab keeps their place.
  const isByPointer = click.detail > 0;
  if (isByPointer)
    element.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  // The element reports its own failure.
  element.open(button.dataset.tool as ToolName).catch(() => {});
}

/** Not sooner, or the exhibit would push it down the page. */
async function showPlacard(): Promise<void> {
  await customElements.whenDefined("afterglow-exhibit");
  await element.ready.catch(() => {});
  one(document, ".placard").classList.remove("waiting");
}

passOnAddress();
addEventListener("hashchange", () => {
  if (/^#(moment|kept)=/.test(location.hash)) location.reload();
});
for (const button of all(document, "[data-tool]")) {
  button.addEventListener("click", (click) => openTool(button, click));
}
void showPlacard();
