// An exhibit's own page. It runs before the element is defined.

import type { AfterglowExhibit, ToolName } from "../element.ts";
import { all, one } from "../extra.ts";

const element = one<AfterglowExhibit>(document, "afterglow-exhibit");
const momentIn = (part: string): string | null =>
  new URLSearchParams(part.slice(1)).get("moment");

const moment = momentIn(location.hash) ?? momentIn(location.search);
if (moment) element.setAttribute("moment", moment);
addEventListener(
  "hashchange",
  () => /^#(moment|kept)=/.test(location.hash) && location.reload(),
);

// Once only, or a reload would go back to it and leave what has been done since.
const kept = new URLSearchParams(location.hash.slice(1)).get("kept");
if (kept) {
  element.setAttribute("kept", kept);
  history.replaceState(null, "", location.pathname + location.search);
}

for (const button of all(document.body, "[data-tool]")) {
  button.addEventListener("click", ({ detail: clicks }) => {
    // Or the next Enter would press it again. Whoever came to it by Tab keeps their place.
    if (clicks > 0)
      element.shadowRoot
        ?.querySelector("canvas")
        ?.focus({ preventScroll: true });
    // The element reports its own failure.
    element.open(button.dataset.tool as ToolName).catch(() => {});
  });
}

// The element reports its own failure.
void customElements
  .whenDefined("afterglow-exhibit")
  .then(() => element.ready.catch(() => {}))
  .then(() => one(document, ".placard").classList.remove("waiting"));
