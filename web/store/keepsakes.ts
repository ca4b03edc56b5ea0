// What a phone has been given at a meetup, so that it outlasts a reload of either end.

import * as v from "valibot";
import { localEntries, withLocal } from "./local.ts";

const PREFIX = "afterglow.keepsake.1.";

const Given = v.object({
  title: v.string(),
  exhibit: v.string(),
  moment: v.string(),
  /** The museum's public address. */
  home: v.optional(v.string()),
  at: v.number(),
});
export type Given = v.InferOutput<typeof Given>;

/** Oldest first. */
export function readKeepsakes(): Given[] {
  return localEntries(PREFIX)
    .flatMap(
      ({ text }) => withLocal(() => v.parse(Given, JSON.parse(text))) ?? [],
    )
    .sort((one, other) => one.at - other.at);
}

/** Tells whether it was stored. */
export function keepKeepsake(given: Given): boolean {
  const isStored = withLocal((storage) => {
    storage.setItem(PREFIX + given.title, JSON.stringify(given));
    return true;
  });
  return isStored ?? false;
}
