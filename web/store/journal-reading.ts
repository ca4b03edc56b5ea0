// Reads the journal. It is apart from the writing, which every store needs, since the checks are heavy.

import * as v from "valibot";
import { fromBase64Url } from "../common/base64url.ts";
import type { Change } from "./change.ts";
import { type Entry, PREFIX } from "./journal.ts";
import { localEntries } from "./local.ts";
import { FactsShape, Id, LabelShape, Time } from "./shapes.ts";

const COMMON = { id: Id, at: Time, place: v.number() };
const EntryShape = v.variant("type", [
  v.object({
    ...COMMON,
    type: v.literal("write"),
    label: LabelShape,
    version: Id,
    parent: v.optional(Id),
    content: v.object({
      bytes: v.pipe(v.string(), v.transform(fromBase64Url)),
      picture: v.optional(v.string()),
    }),
    replaces: v.optional(v.boolean()),
  }),
  v.object({
    ...COMMON,
    type: v.literal("amend"),
    work: Id,
    fields: v.object({
      name: v.exactOptional(v.string()),
      facts: v.exactOptional(FactsShape),
      chosenAt: v.exactOptional(Time),
      deletedAt: v.exactOptional(Time),
    }),
  }),
]);

/** In the order in which they were made. */
export function readJournal(): Change[] {
  const entries: Entry[] = [];
  for (const { text } of localEntries(PREFIX)) {
    try {
      entries.push(v.parse(EntryShape, JSON.parse(text)));
    } catch {
      // An entry that cannot be read is left alone.
    }
  }
  return entries.sort(
    (one, other) => one.at - other.at || one.place - other.place,
  );
}
