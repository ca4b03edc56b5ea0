// What an iframe's address may not ask for, since anyone can write one and send it as a link.
// The frame refuses these, and the panel does not write them.

import type { Description } from "../../element/description.ts";
import { linesOf } from "../../element/guide/lines.ts";
import { isPageVerb } from "../../element/guide/verbs.ts";
import { harmlessButtons } from "./scenes.ts";

/** Other buttons save files, print or open tools, which is for the visitor alone to ask. */
export function checkPresses(script: string, description: Description): void {
  const buttons = harmlessButtons(description);
  for (const line of linesOf(script).filter(isPageVerb)) {
    const label = line.match(/^(?:click|scene)\b(.*)/i)?.[1]?.trim();
    const isIt = (button: string): boolean =>
      button.toLowerCase() === label?.toLowerCase();
    if (label === undefined || buttons.some(isIt)) continue;
    const cure =
      buttons.length > 0 ? `name one of ${buttons.join(", ")}` : "use commands";
    throw new Error(`an iframe's script cannot press that button: ${cure}`);
  }
}

/** `name` is one of a part's attributes. */
export function checkAttribute(name: string): void {
  if (name !== "flicker") return;
  throw new Error(
    "an iframe cannot begin by flickering: show the part flicker, so that readers can choose",
  );
}
