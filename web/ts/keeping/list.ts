// A short list of kept works, within an exhibit. Each opens, and is deleted in a way that can be undone.

import { type Context, one, stamp } from "../extra.ts";
import { download } from "../files.ts";
import type { Store } from "../store/store.ts";
import { newestOf, type Work } from "../store/work.ts";

export interface Listed {
  has(work: Work): boolean;
  open(work: Work): Promise<unknown>;
  title?(work: Work): string;
}

/** `place` holds a list, and a template whose buttons are named open, download, delete and undo. */
export function listWorks(
  context: Context,
  store: Store,
  place: HTMLElement,
  listed: Listed,
): void {
  /** Those that were deleted here stay in the list, to be brought back. */
  const deleted = new Set<string>();
  const titleOf = listed.title ?? ((work: Work): string => work.name);
  let shown = "";

  const actions: Record<string, (work: Work) => Promise<unknown>> = {
    open: listed.open,
    async download(work): Promise<void> {
      download(
        `${work.name}.afterglow`,
        (await store.read(newestOf(work).id)).bytes,
      );
    },
    delete(work): Promise<boolean> {
      deleted.add(work.id);
      return store.delete(work);
    },
    undo: (work) => store.undelete(work),
  };

  function act(name: string, id: string): void {
    const work = store.everything().find((each) => each.id === id);
    if (work)
      actions[name]?.(work).catch((problem) =>
        context.report(problem, () => act(name, id)),
      );
  }

  function rowOf(work: Work): HTMLElement {
    const row = stamp(place);
    const title = titleOf(work);
    row.dataset.work = work.id;
    one(row, "[name=open]").append(title);
    const image = row.querySelector("img");
    const shot = image && store.read(newestOf(work).id).catch(() => undefined);
    void shot?.then((content) => {
      if (image && content?.picture)
        Object.assign(image, { src: content.picture, hidden: false });
    });
    for (const button of row.querySelectorAll("button")) {
      button.ariaLabel = `${button.title} ${title}`.trim();
      button.hidden =
        button.name !== "open" && (button.name === "undo") !== !!work.deletedAt;
      button.disabled = button.name === "open" && !!work.deletedAt;
      button.addEventListener("click", (click) => {
        // The panel around it has buttons of the same names.
        click.stopPropagation();
        act(button.name, work.id);
      });
    }
    return row;
  }

  function show(): void {
    const works = store
      .everything()
      .filter(
        (work) => listed.has(work) && (!work.deletedAt || deleted.has(work.id)),
      );
    const summary = JSON.stringify(
      works.map((work) => [work.id, titleOf(work), work.deletedAt]),
    );
    if (summary === shown) return;
    shown = summary;
    const focused =
      place.querySelector<HTMLElement>("li:focus-within")?.dataset.work;
    const rows = works.map(rowOf);
    one(place, "ul").replaceChildren(...rows);
    place.hidden = rows.length === 0;
    const row = rows.find(({ dataset }) => dataset.work === focused);
    row?.querySelector<HTMLElement>("button:enabled:not([hidden])")?.focus();
  }

  store.onChange(show, context.ended);
  show();
}
