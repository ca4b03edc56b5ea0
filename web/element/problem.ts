// Puts a problem on the page.

import { isLoadFailure } from "../common/failure.ts";
import { importScript } from "../common/scripts.ts";
import { sentence } from "../common/words.ts";
import type * as Diagnosis from "./diagnosis.ts";
import type { Notice } from "./events.ts";

function addButton(
  place: HTMLElement,
  label: string,
  action: () => void,
): void {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", action);
  place.append(document.createElement("br"), button);
}

/** A failure to load also gets its cure, if the script that knows the cures can be fetched. */
export function showProblem(
  place: HTMLElement,
  { problem, about, retry, cure }: Notice,
): void {
  const words = new Text(sentence(problem));
  place.replaceChildren(about ? `${about}: ` : "", words);
  if (cure) addButton(place, cure.label, cure.take);
  if (!isLoadFailure(problem)) return;
  if (retry) addButton(place, "Try again", retry);
  importScript<typeof Diagnosis>("element/diagnosis.js").then(
    (diagnosis) => diagnosis.addCure(words, problem),
    () => {},
  );
}
