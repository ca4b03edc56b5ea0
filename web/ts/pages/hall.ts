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

/** One that has failed can be reached, for its words and its button. */
function load(preview: AfterglowExhibit): void {
  preview.ready.catch(() => {
    preview.inert = false;
  });
}

for (const preview of previews) {
  preview.addEventListener("ready", () => {
    preview.inert = true;
    for (const line of preview.dataset.preview?.match(/.+/g) ?? [])
      preview.command(line);
  });
}

// One that has failed also tries again when it comes back into view, or the connection returns.
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) load(target as AfterglowExhibit);
  }
});
addEventListener("online", () =>
  previews.filter((preview) => !preview.inert).forEach(load),
);

customElements.whenDefined("afterglow-exhibit").then(() => {
  label();
  for (const preview of previews) sight.observe(preview);
});
