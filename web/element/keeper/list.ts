// A short list of kept works, within an exhibit. Each opens, and is deleted in a way that can be undone.

import { all, fromTemplate, one } from "../../common/dom.ts";
import { download } from "../../common/files.ts";
import type { Store } from "../../store/store.ts";
import { newestOf, type Work } from "../../store/work.ts";
import { whileBusy } from "../busy.ts";
import type { Machine } from "../machine.ts";
import { showPicture } from "./picture.ts";

/** Which works a list has, and what is done with them. */
export interface Listed {
  has(work: Work): boolean;
  open(work: Work): Promise<unknown>;
  /** If it is not the work's name. */
  title?(work: Work): string;
}

/** `place` holds a list, and a template whose buttons are named open, download, delete and undo. */
export function listWorks(
  machine: Machine,
  store: Store,
  place: HTMLElement,
  listed: Listed,
): void {
  const list = new WorkList(machine, store, place, listed);
  store.onChange(() => list.show(), machine.ended);
  list.show();
}

class WorkList {
  /** The ids of those that were deleted here. They stay in the list, to be brought back. */
  readonly #deletedHere = new Set<string>();
  /** What the rows say, so that they are made again only when that changes. */
  #shown = "";

  constructor(
    readonly machine: Machine,
    readonly store: Store,
    readonly place: HTMLElement,
    readonly listed: Listed,
  ) {}

  show(): void {
    const works = this.store.everything().filter((work) => this.#lists(work));
    const summary = JSON.stringify(
      works.map((work) => [work.id, this.#titleOf(work), work.deletedAt]),
    );
    if (summary === this.#shown) return;
    this.#shown = summary;

    const focused = this.place.querySelector<HTMLElement>("li:focus-within");
    const rows = works.map((work) => this.#rowOf(work));
    one(this.place, "ul").replaceChildren(...rows);
    this.place.hidden = rows.length === 0;
    const row = rows.find(
      (each) => each.dataset.work === focused?.dataset.work,
    );
    row?.querySelector<HTMLElement>("button:enabled:not([hidden])")?.focus();
  }

  #lists(work: Work): boolean {
    if (!this.listed.has(work)) return false;
    return !work.deletedAt || this.#deletedHere.has(work.id);
  }

  #titleOf(work: Work): string {
    return this.listed.title?.(work) ?? work.name;
  }

  #rowOf(work: Work): HTMLElement {
    const row = fromTemplate(this.place);
    const title = this.#titleOf(work);
    row.dataset.work = work.id;
    one(row, "[name=open]").append(title);
    const image = row.querySelector("img");
    if (image) void showPicture(image, this.store, work);

    const isDeleted = Boolean(work.deletedAt);
    for (const button of all<HTMLButtonElement>(row, "button")) {
      button.ariaLabel = `${button.title} ${title}`.trim();
      if (button.name === "open") button.disabled = isDeleted;
      else if (button.name === "undo") button.hidden = !isDeleted;
      else button.hidden = isDeleted;
      button.addEventListener("click", (click) => {
        // The panel around it has buttons of the same names.
        click.stopPropagation();
        this.#attempt(button.name, work.id);
      });
    }
    return row;
  }

  #attempt(action: string, id: string): void {
    // It may have more versions than when its row was made.
    const work = this.store.find(id);
    if (!work) return;
    this.#act(action, work).catch((problem: unknown) => {
      this.machine.report(problem, () => this.#attempt(action, id));
    });
  }

  async #act(action: string, work: Work): Promise<unknown> {
    switch (action) {
      case "open":
        return whileBusy(this.machine, () => this.listed.open(work));
      case "download":
        return this.#download(work);
      case "delete":
        this.#deletedHere.add(work.id);
        return this.store.delete(work);
      case "undo":
        return this.store.undelete(work);
    }
  }

  async #download(work: Work): Promise<void> {
    const { bytes } = await this.store.read(newestOf(work).id);
    download(`${work.name}.afterglow`, bytes);
  }
}
