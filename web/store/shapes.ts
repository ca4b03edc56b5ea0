// What a work's parts must be, when they come from an export, the journal or an old key.

import * as v from "valibot";
import { KINDS } from "./work.ts";

/** The last time that a `Date` can hold. */
const LAST_TIME = 8.64e15;

export const Id = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_TIME));

export const FactsShape = v.object({
  slot: v.optional(v.pipe(v.number(), v.integer())),
  link: v.optional(v.string()),
  beside: v.optional(Id),
});

export const LabelShape = v.object({
  kind: v.picklist(KINDS),
  /** A folder's name, and no path. */
  exhibit: v.pipe(v.string(), v.regex(/^[^/\\]*$/)),
  topic: v.string(),
  name: v.string(),
  facts: FactsShape,
});
