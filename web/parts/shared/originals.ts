// The source of the museum's programs, in each release.

import type { Source } from "#workbench";
import { inMuseum } from "../../common/address.ts";
import { fetchJson } from "../../common/fetching.ts";
import { onceEach } from "../../common/once.ts";
import type { Released } from "../../common/released.ts";
import type { Description } from "../../element/description.ts";
import { FIRST_RELEASED } from "../../store/labels.ts";

/** Which of the museum's programs one is, and which release of it. */
export interface Edition {
  tape: string;
  sha256: string;
  isCurrent: boolean;
}

export interface Original {
  edition: Edition;
  source: Source;
}

function isRelease(entry: Released, sha256: string | undefined): boolean {
  if (!sha256) return entry.isCurrent;
  // The catalogue has the oldest first.
  return sha256 === entry.sha256 || sha256 === FIRST_RELEASED;
}

export class Originals {
  readonly #fetchSource = onceEach((file) => fetchJson<Source>(inMuseum(file)));

  constructor(readonly catalogue: Released[]) {}

  /** Today's, unless `sha256` names another. Nothing, if the museum has no such thing. */
  async get(tape: string, sha256?: string): Promise<Original | undefined> {
    const entry = this.catalogue.find(
      (each) => each.name === `${tape}.json` && isRelease(each, sha256),
    );
    if (!entry) return undefined;
    return {
      edition: { tape, sha256: entry.sha256, isCurrent: entry.isCurrent },
      source: await this.#fetchSource(entry.file),
    };
  }
}

/** The tapes whose source the museum offers in an exhibit, its own first. */
export function tapesWithSource({
  sources,
  lesson,
}: Description & { lesson?: { tape: string } }): string[] {
  return lesson ? [...sources, lesson.tape] : sources;
}
