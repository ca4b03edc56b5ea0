// The height of each exhibit, which its element takes before anything else has loaded, so that the
// page never shifts. `cargo xtask heights` measures them.

import { nameOf } from "../name.ts";
import table from "./exhibits.json";
import { rulesFor, type Steps } from "./steps.ts";

/** By exhibit: for each of `FORMS`, and last of all for the whole of it. */
const HEIGHTS: Record<string, Steps[] | undefined> = table;
const FORMS: unknown[] = ["none", "screen", "simple"];

/** The style rules that give it its height. `form` is a value of `console`, or `screen`. */
export function exhibitRules(exhibit: Element, form: string | null): string {
  const heights = HEIGHTS[nameOf(exhibit)];
  // A name such as “constructor” finds something that is no list.
  return rulesFor(heights?.at?.(FORMS.indexOf(form)));
}
