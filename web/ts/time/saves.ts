// Named saves: in the browser's storage if the element may remember, and else as long as the page lasts.

import { createStore, del, entries, set } from "idb-keyval";
import { all, type Context, one, stamp } from "../extra.ts";
import { download } from "../files.ts";
import { pack, unpack } from "./moment.ts";
import type { Traveller } from "./traveller.ts";

export class Saves {
  readonly #store = createStore("afterglow-moments", "moments");
  readonly #saves = new Map<string, Uint8Array>();

  constructor(
    readonly context: Context,
    readonly traveller: Traveller,
    readonly list: HTMLElement,
  ) {}

  async #stored<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.context.element.hasAttribute("remember") ? await action() : undefined;
    } catch {
      this.context.report(
        "this browser's storage is full or forbidden, so saves last only until you leave. Download any that you want",
      );
    }
  }

  async recall(): Promise<void> {
    const kept = await this.#stored(() => entries<[string, string], Uint8Array>(this.#store));
    for (const [[exhibit, name], bytes] of kept ?? [])
      if (exhibit === this.context.name) this.#saves.set(name, bytes);
    this.#show();
  }

  /** A name that is taken gets a number, so that no save replaces another. */
  async add(wanted: string): Promise<void> {
    const stem = wanted.trim() || new Date().toLocaleString();
    let name = stem;
    for (let copy = 2; this.#saves.has(name); copy++) name = `${stem} (${copy})`;
    const bytes = await pack(this.traveller.present());
    this.#saves.set(name, bytes);
    await this.#stored(() => set([this.context.name, name], bytes, this.#store));
    this.#show();
  }

  #show(): void {
    const rows = [...this.#saves].map(([name, bytes]) => {
      const row = stamp(this.list);
      const actions = [
        async () => this.traveller.return(await unpack(bytes)),
        async () => download(`${name}.afterglow`, bytes),
        async () => {
          this.#saves.delete(name);
          await this.#stored(() => del([this.context.name, name], this.#store));
          this.#show();
        },
      ];
      for (const [index, button] of all(row, "button").entries()) {
        button.ariaLabel = `${button.title} ${name}`;
        button.addEventListener("click", () => actions[index]?.().catch(this.context.report));
      }
      one(row, "button").append(name);
      return row;
    });
    one(this.list, "ul").replaceChildren(...rows);
  }
}
