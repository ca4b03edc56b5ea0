// Puts a problem on the page.

import { isLoadFailure } from "../common/failure.ts";
import { importScript } from "../common/scripts.ts";
import { sentence } from "../common/words.ts";
import { buttonLine } from "./button-line.ts";
import type * as Diagnosis from "./diagnosis.ts";
import type { Notice } from "./events.ts";

/** A failure to load also gets its cure, if the script that knows the cures can be fetched. */
export function showProblem(
  place: HTMLElement,
  { problem, retry }: Pick<Notice, "problem" | "retry">,
): void {
  const words = new Text(sentence(problem));
  place.replaceChildren(words);
  if (!isLoadFailure(problem)) return;
  if (retry) place.append(...buttonLine("Try again", retry));
  importScript<typeof Diagnosis>("element/diagnosis.js").then(
    (diagnosis) => diagnosis.addCure(words, problem),
    () => {},
  );
}
