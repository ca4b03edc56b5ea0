// A table to which any tab may add, such as scores or keys.

import { readDocument, writeDocument } from "./documents.ts";
import type { Store } from "./store.ts";
import { type Label, newestOf } from "./work.ts";

interface Page<T> {
  version?: string;
  entries: Record<string, T>;
}

export class Notebook<T> {
  /** Of each work on the topic, latest first. There are several after a conflict or an undelete. */
  #pages: Page<T>[] = [];
  /** Counts readings and writings, so that a reading can tell that it has been overtaken. */
  #turns = 0;

  /** `changed` is called whenever the entries may have, but not for their first reading. */
  static async open<T>(
    store: Store,
    label: Label,
    changed: () => void,
    signal?: AbortSignal,
  ): Promise<Notebook<T>> {
    const notebook = new Notebook<T>(store, label);
    let isRead = false;
    while (!isRead) isRead = await notebook.#read();
    store.onChange(async () => {
      if (await notebook.#read()) changed();
    }, signal);
    return notebook;
  }

  constructor(
    readonly store: Store,
    readonly label: Label,
  ) {}

  get entries(): Record<string, T> {
    const oldestFirst = this.#pages.map(({ entries }) => entries).reverse();
    return Object.assign({}, ...oldestFirst);
  }

  /** Tells whether they were stored. */
  set(changes: Record<string, T>): Promise<boolean> {
    const [latest, ...others] = this.#pages;
    const entries = { ...latest?.entries, ...changes };
    const content = { bytes: writeDocument({ entries }) };
    const receipt = this.store.write({
      label: this.label,
      parent: latest?.version,
      content,
    });
    this.#pages = [{ version: receipt.version, entries }, ...others];
    this.#turns++;
    return receipt.stored;
  }

  /** Tells whether it finished, and was not overtaken. */
  async #read(): Promise<boolean> {
    const turn = ++this.#turns;
    const { kind, topic } = this.label;
    const pages: Page<T>[] = [];
    for (const work of this.store.list({ kind, topic })) {
      const version = newestOf(work).id;
      const content = await this.store.read(version).catch(() => undefined);
      const page = readDocument<Page<T>>(content?.bytes);
      if (page) pages.push({ version, entries: page.entries });
    }
    if (turn !== this.#turns) return false;
    this.#pages = pages;
    return true;
  }
}
