// The source of the museum's programs, in each release.

import { fetchJson } from "../files.ts";
import { inMuseum } from "../panel.ts";
import { fetchCatalogue, type Released } from "../released.ts";
import { FIRST_RELEASED } from "../store/labels.ts";
import type { Edition } from "./program.ts";
import type { Source } from "./types.ts";

export interface Original {
  edition: Edition;
  source: Source;
}

export class Originals {
  readonly #sources = new Map<string, Source>();

  static async open(): Promise<Originals> {
    return new Originals(await fetchCatalogue());
  }

  constructor(readonly catalogue: Released[]) {}

  /** Today's, unless `sha256` names another. Nothing, if the museum has no such thing. */
  async get(tape: string, sha256?: string): Promise<Original | undefined> {
    const entry = this.catalogue
      .filter(({ name }) => name === `${tape}.json`)
      .find((each) =>
        sha256
          ? [each.sha256, FIRST_RELEASED].includes(sha256)
          : each.isCurrent,
      );
    if (!entry) return undefined;
    const source =
      this.#sources.get(entry.file) ??
      (await fetchJson<Source>(inMuseum(entry.file)));
    this.#sources.set(entry.file, source);
    return {
      edition: { tape, sha256: entry.sha256, isCurrent: entry.isCurrent },
      source,
    };
  }
}
