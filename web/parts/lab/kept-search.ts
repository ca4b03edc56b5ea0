// The search of all seeds, as the store keeps it. docs/formats.md describes it.

import * as v from "valibot";
import type { Outcome } from "#lab";
import type { Machine } from "../../element/machine.ts";
import { readDocument, writeDocument } from "../../store/documents.ts";
import { searchOf } from "../../store/labels.ts";
import type { Store } from "../../store/store.ts";
import { type Label, newestOf, type Work } from "../../store/work.ts";

/** No search finds a game so long, and a histogram of such times would have no end of ticks. */
const LONGEST_TIME = 36_000_000;

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const Byte = upTo(0xff);
const Time = upTo(LONGEST_TIME);
const Route = v.object({
  cost: Time,
  isOptimal: v.boolean(),
  lowerBound: Time,
  steps: v.array(
    v.object({ do: v.picklist(["get", "swap", "deliver"]), item: Byte }),
  ),
});
const Bar = v.object({
  from: Time,
  to: Time,
  count: upTo(0x10000),
  seed: upTo(0xffff),
  cost: Time,
});
/** Version 1. It has no outcome while the search is under way. */
const Document = v.object({
  outcome: v.optional(
    v.object({
      bars: v.pipe(v.array(Bar), v.nonEmpty()),
      leaders: v.array(v.object({ rooms: v.array(Byte), route: Route })),
      lowerBound: Time,
      publishedRank: v.exactOptional(upTo(0x10000)),
    }),
  ),
});

/** Without `remember`, it has no store and keeps nothing. */
export class KeptSearch {
  /** What a search of the same game and survey found. */
  outcome: Outcome | undefined;
  /** The last page was left before its search had ended. */
  wasUnderWay = false;
  /** The version that this page goes on from. What it cannot read, it leaves alone. */
  #head: string | undefined;

  /** `hashes` are of the files that a search's answer depends on. */
  static async open(machine: Machine, hashes: string[]): Promise<KeptSearch> {
    const { exhibit, keeping } = machine;
    const topic = hashes.join(" ");
    const store = keeping.remembers ? await keeping.store() : undefined;
    const kept = new KeptSearch(store, searchOf(exhibit.name, topic));
    for (const work of store?.list({ kind: "search", topic }) ?? []) {
      if (!kept.outcome) await kept.#read(work);
    }
    return kept;
  }

  constructor(
    readonly store: Store | undefined,
    readonly label: Label,
  ) {}

  /** With no outcome, it notes that a search is under way. */
  write(outcome?: Outcome): void {
    const content = { bytes: writeDocument({ outcome }) };
    const draft = { label: this.label, parent: this.#head, content };
    this.#head = this.store?.write(draft).version;
  }

  /** Takes back this page's note that a search is under way. */
  async withdraw(): Promise<void> {
    const head = this.#head;
    this.#head = undefined;
    const works = this.store?.list({ kind: "search" });
    const work = works?.find((each) => newestOf(each).id === head);
    if (!work) return;
    await this.store?.delete(work);
    await this.store?.erase([work]);
  }

  async #read(work: Work): Promise<void> {
    const version = newestOf(work).id;
    const content = await this.store?.read(version).catch(() => undefined);
    const read = v.safeParse(Document, readDocument(content?.bytes));
    if (!read.success) return;
    this.#head = version;
    this.outcome = read.output.outcome;
    this.wasUnderWay = !this.outcome;
  }
}
