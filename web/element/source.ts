// The source that an author has put inside an exhibit's tag, and how much room its editor takes.

import type { Description } from "./description.ts";

/** An editor shows so many lines, unless `lines` says otherwise. Longer sources scroll. */
const FEWEST_LINES = 5;
const MOST_LINES = 24;

export function sourceIn(exhibit: Element): string | undefined {
  const text = exhibit.querySelector("pre, script")?.textContent;
  return text?.replace(/^\s*\n/, "");
}

/** Only a machine that has an assembler heeds it. */
export function hasSource(exhibit: Element, { sources }: Description): boolean {
  return sources.length > 0 && sourceIn(exhibit) !== undefined;
}

/**
 * As CSS, known before anything has loaded. `tag` is the element that shows the editor.
 * The sum is that of the rows in parts/code/style.css.
 */
export function codeHeight(source: string, tag: Element): string {
  const own = source.trimEnd().split("\n").length + 1;
  const usual = Math.min(Math.max(own, FEWEST_LINES), MOST_LINES);
  const lines = Number(tag.getAttribute("lines")) || usual;
  return `calc(${lines * 1.4 + 2.8} * var(--afterglow-font-size, 15px) + 52px)`;
}
