// One work on the page: its picture and name, what can be done with it, and its earlier versions.

import { one, stamp, write } from "../extra.ts";
import { when } from "../keeping/dates.ts";
import { describeSave } from "../store/saved-game.ts";
import type { Store } from "../store/store.ts";
import { newestOf, type Version, type Work } from "../store/work.ts";
import { changeBetween, type Describer, excerptOf } from "./describing.ts";
import { downloadWork } from "./downloading.ts";

export interface Page {
  store: Store;
  describer: Describer;
  /** Shows how something ended, if it fails. */
  attempt(action: () => Promise<unknown>): void;
  /** Says what has been done. */
  say(words: string, undo?: () => Promise<unknown>): void;
}

export class Card {
  readonly element = stamp(document, "template.work");
  #work: Work;
  #shown = "";

  constructor(
    readonly page: Page,
    work: Work,
  ) {
    this.#work = work;
    const { store } = page;
    const form = one<HTMLFormElement>(this.element, "form");
    const field = one<HTMLInputElement>(form, "input");
    const actions: Record<string, () => Promise<unknown>> = {
      rename: async () => this.#rename(true),
      cancel: async () => this.#rename(false),
      download: () => downloadWork(store, this.#work),
      undelete: () => store.undelete(this.#work),
      erase: () => this.#erase(),
      delete: () => this.#delete(),
    };
    this.element.addEventListener("click", ({ target }) => {
      const action = actions[(target as Element).closest("button")?.name ?? ""];
      if (action) page.attempt(action);
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = field.value.trim();
      if (name) page.attempt(() => store.amend(this.#work, { name }));
      this.#rename(false);
    });
    field.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#rename(false),
    );
    one(this.element, "details").addEventListener("toggle", () =>
      this.#showEarlier(),
    );
  }

  show(work: Work): void {
    const { describer } = this.page;
    const summary = JSON.stringify([work, describer.nounOf(work)]);
    this.#work = work;
    if (summary === this.#shown) return;
    this.#shown = summary;

    const address = work.deletedAt ? undefined : describer.addressOf(work);
    const link = one(this.element, "h3 a");
    if (address) link.setAttribute("href", address);
    else link.removeAttribute("href");
    write(link, work.name);
    write(one(this.element, ".noun"), describer.nounOf(work));
    showTime(one(this.element, ".about time"), newestOf(work).at);
    for (const button of this.element.querySelectorAll<HTMLElement>(
      ".actions button",
    ))
      button.ariaLabel = `${button.textContent} ${work.name}`;
    this.element.toggleAttribute("data-deleted", !!work.deletedAt);

    const earlier = work.versions.length - 1;
    one(this.element, "details").hidden = earlier === 0 || !!work.deletedAt;
    write(
      one(this.element, "summary"),
      `${earlier} earlier version${earlier === 1 ? "" : "s"}`,
    );
    void this.#showPicture(one(this.element, ".picture"), newestOf(work));
    this.#showEarlier();
  }

  async #showPicture(frame: HTMLElement, version: Version): Promise<void> {
    const { store, describer } = this.page;
    const content = await store.read(version.id).catch(() => undefined);
    const excerpt =
      content && !content.picture
        ? excerptOf(this.#work.kind, content.bytes)
        : "";
    const room = describer.roomOf(this.#work);
    const src =
      content?.picture ?? (room && `../exhibits/${room.name}/poster.webp`);
    const text = Object.assign(document.createElement("pre"), {
      textContent: excerpt,
    });
    frame.toggleAttribute("data-poster", !content?.picture);
    frame.replaceChildren(
      excerpt || !src ? text : Object.assign(new Image(), { src, alt: "" }),
    );
  }

  #showEarlier(): void {
    const details = one<HTMLDetailsElement>(this.element, "details");
    const versions = details.open
      ? this.#work.versions.slice(0, -1).reverse()
      : [];
    const rows = versions.map((version, index) => {
      const row = stamp(document, "template.version");
      const button = one(row, "button");
      showTime(one(row, "time"), version.at);
      button.ariaLabel = `Go back to this version of ${when(version.at)}`;
      button.addEventListener("click", () =>
        this.page.attempt(() => this.#goBack(version)),
      );
      void this.#showPicture(one(row, ".picture"), version);
      void this.#explain(
        one(row, ".why"),
        version,
        versions[index - 1] ?? newestOf(this.#work),
      );
      return row;
    });
    one(details, "ol").replaceChildren(...rows);
  }

  /** Says what tells a version from the next. */
  async #explain(
    place: HTMLElement,
    version: Version,
    next: Version,
  ): Promise<void> {
    const read = ({ id }: Version): Promise<Uint8Array> =>
      this.page.store.read(id).then(
        ({ bytes }) => bytes,
        () => new Uint8Array(),
      );
    const { kind } = this.#work;
    let words = version.isLandmark ? "Just before it was replaced" : "";
    if (kind === "save") words = describeSave(await read(version)).name;
    if (kind === "program")
      words = changeBetween(await read(version), await read(next)) || words;
    write(place, words);
  }

  /** The old version is added again as the newest, so that going back loses nothing either. */
  async #goBack(version: Version): Promise<void> {
    const { store } = this.page;
    const content = await store.read(version.id);
    const { kind, exhibit, topic, name, facts } = this.#work;
    const line = store.line(
      { kind, exhibit, topic, name, facts },
      newestOf(this.#work).id,
    );
    one<HTMLDetailsElement>(this.element, "details").open = false;
    one(this.element, "summary").focus();
    // The game lists a save by the name that is in it.
    if (kind === "save")
      void store.amend(this.#work, { name: describeSave(content.bytes).name });
    if (await line.write(content, true))
      this.page.say(
        `“${name}” is as it was at ${when(version.at)}. The later version is kept too.`,
      );
  }

  #rename(isRenaming: boolean): void {
    const field = one<HTMLInputElement>(this.element, "input");
    this.element.toggleAttribute("data-renaming", isRenaming);
    field.value = this.#work.name;
    if (isRenaming) field.select();
    (isRenaming ? field : one(this.element, "[name=rename]")).focus();
  }

  #delete(): Promise<unknown> {
    const { store } = this.page;
    const work = this.#work;
    this.page.say(`“${work.name}” is deleted.`, () => store.undelete(work));
    return store.delete(work);
  }

  async #erase(): Promise<void> {
    const { name } = this.#work;
    if (!confirm(`Erase “${name}” for good? That cannot be undone.`)) return;
    await this.page.store.erase([this.#work]);
    this.page.say(`“${name}” is erased.`);
  }
}

function showTime(time: HTMLTimeElement, at: number): void {
  time.dateTime = new Date(at).toISOString();
  write(time, when(at));
}
