// The sources of the programs that an exhibit's machine may be running.

import type { Source } from "#inside";
import { fetchCatalogue } from "../../../common/released.ts";
import type { Machine } from "../../../element/machine.ts";
import { Originals, tapesWithSource } from "../originals.ts";
import { readNote } from "../source-note.ts";

export class Sources {
  static async fetch({ exhibit }: Machine): Promise<Sources> {
    const originals = new Originals(await fetchCatalogue());
    const tapes = tapesWithSource(exhibit.description);
    const found = await Promise.all(tapes.map((tape) => originals.get(tape)));
    return new Sources(
      originals,
      found.flatMap((original) => original?.source ?? []),
    );
  }

  /** `museums` has the exhibit's own program first. */
  private constructor(
    readonly originals: Originals,
    readonly museums: Source[],
  ) {}

  /** The program that the note `source` names, with its edits. */
  async noted(note: unknown): Promise<Source | undefined> {
    return (await readNote(note, this.originals))?.source;
  }
}
