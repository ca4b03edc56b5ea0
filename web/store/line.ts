// One tab's hold on one line of work.

import type { Store } from "./store.ts";
import {
  type Content,
  holds,
  type Label,
  newestOf,
  type Work,
} from "./work.ts";

export class Line {
  /** Its work's id, in case its head is thinned away while another tab goes on. */
  #lastKnown: string | undefined;

  /** `head` is the version that this tab has. With none, the first write begins the work. */
  constructor(
    readonly store: Store,
    readonly label: Label,
    public head?: string,
  ) {
    this.#lastKnown = this.work?.id;
  }

  /** It may have been deleted. */
  get work(): Work | undefined {
    if (!this.head) return undefined;
    const works = this.store.everything();
    const holder = works.find((each) => holds(each, this.head));
    const work = holder ?? this.store.find(this.#lastKnown);
    this.#lastKnown = work?.id;
    return work;
  }

  /** A later version than this tab's, if another has written one. */
  get newer(): string | undefined {
    const { work } = this;
    if (!work || work.deletedAt) return undefined;
    const newest = newestOf(work).id;
    return newest === this.head ? undefined : newest;
  }

  /** Tells whether it was stored. What it `replaces` is kept as a landmark. */
  write(content: Content, replaces = false): Promise<boolean> {
    const receipt = this.store.write({
      label: this.label,
      parent: this.head,
      content,
      replaces,
    });
    this.head = receipt.version;
    return receipt.stored;
  }
}
