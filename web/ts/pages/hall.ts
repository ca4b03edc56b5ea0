// The hall's moving previews.

import type { AfterglowExhibit } from "../element.ts";
import { all, one } from "../extra.ts";

const previews = all<AfterglowExhibit>(document.body, "afterglow-exhibit");
const button = one(document, "nav button");

function label(): void {
  button.textContent = `${previews[0]?.paused ? "Play" : "Pause"} the previews`;
}

button.addEventListener("click", () => {
  for (const preview of previews) preview[preview.paused ? "play" : "pause"]();
  label();
});

customElements.whenDefined("afterglow-exhibit").then(() => {
  label();
  for (const preview of previews) {
    for (const line of preview.dataset.preview?.match(/.+/g) ?? []) preview.command(line);
  }
});
