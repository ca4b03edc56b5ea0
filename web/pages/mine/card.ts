// One work on the page: its picture and name, what can be done with it, and its earlier versions.

import { when } from "../../common/dates.ts";
import { all, fromTemplate, onButton, one, setText } from "../../common/dom.ts";
import { describeSave } from "../../store/saved-game.ts";
import type { Store } from "../../store/store.ts";
import { newestOf, type Version, type Work } from "../../store/work.ts";
import { changeBetween, type Describer, excerptOf } from "./describing.ts";
import { downloadWork } from "./downloading.ts";

/** What a card needs of the page that it is on. */
export interface Page {
  store: Store;
  describer: Describer;
  /** Shows how something ended, if it fails. */
  attempt(action: () => Promise<unknown>): void;
  /** Says what has been done. */
  say(words: string, undo?: () => Promise<unknown>): void;
}

export class Card {
  readonly element = fromTemplate(document, "template.work");
  readonly #nameField = one<HTMLInputElement>(this.element, "form input");
  readonly #earlier = one<HTMLDetailsElement>(this.element, "details");
  #work: Work;
  /** What it says, so that it is filled in again only when that changes. */
  #shown = "";

  constructor(
    readonly page: Page,
    work: Work,
  ) {
    this.#work = work;
    this.#connectButtons();
    this.#connectRenaming();
    this.#earlier.addEventListener("toggle", () => this.#showEarlier());
  }

  show(work: Work): void {
    const noun = this.page.describer.nounOf(work);
    const summary = JSON.stringify([work, noun]);
    this.#work = work;
    if (summary === this.#shown) return;
    this.#shown = summary;

    const isDeleted = Boolean(work.deletedAt);
    this.element.toggleAttribute("data-deleted", isDeleted);
    this.#showName();
    setText(one(this.element, ".noun"), noun);
    showTime(one(this.element, ".about time"), newestOf(work).at);
    void this.#showPicture(one(this.element, ".picture"), newestOf(work));

    const count = work.versions.length - 1;
    const versions = count === 1 ? "version" : "versions";
    setText(one(this.#earlier, "summary"), `${count} earlier ${versions}`);
    this.#earlier.hidden = count === 0 || isDeleted;
    this.#showEarlier();
  }

  #connectButtons(): void {
    const { store, attempt } = this.page;
    const actions: Record<string, () => Promise<unknown>> = {
      rename: async () => this.#beginRenaming(),
      cancel: async () => this.#endRenaming(),
      download: () => downloadWork(store, this.#work),
      undelete: () => store.undelete(this.#work),
      erase: () => this.#erase(),
      delete: () => this.#delete(),
    };
    onButton(this.element, ({ name }) => {
      const action = actions[name];
      if (action) attempt(action);
    });
  }

  #connectRenaming(): void {
    const { store, attempt } = this.page;
    one(this.element, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      const name = this.#nameField.value.trim();
      if (name) attempt(() => store.amend(this.#work, { name }));
      this.#endRenaming();
    });
    this.#nameField.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#endRenaming();
    });
  }

  #showName(): void {
    const work = this.#work;
    const link = one(this.element, "h3 a");
    const address = this.page.describer.addressOf(work);
    if (address && !work.deletedAt) link.setAttribute("href", address);
    else link.removeAttribute("href");
    setText(link, work.name);
    for (const button of all(this.element, ".actions button")) {
      button.ariaLabel = `${button.textContent} ${work.name}`;
    }
  }

  /** Its own picture; or else a few lines of what it holds; or else its exhibit's poster. */
  async #showPicture(frame: HTMLElement, version: Version): Promise<void> {
    const { store, describer } = this.page;
    const content = await store.read(version.id).catch(() => undefined);
    frame.toggleAttribute("data-poster", !content?.picture);
    if (content?.picture) {
      frame.replaceChildren(imageOf(content.picture));
      return;
    }
    const excerpt = content ? excerptOf(this.#work.kind, content.bytes) : "";
    const room = describer.roomOf(this.#work);
    if (room && !excerpt) {
      frame.replaceChildren(imageOf(`../exhibits/${room.name}/poster.webp`));
    } else {
      const text = document.createElement("pre");
      text.textContent = excerpt;
      frame.replaceChildren(text);
    }
  }

  /** Latest first, and only while they can be seen. */
  #showEarlier(): void {
    const versions = this.#earlier.open ? this.#work.versions : [];
    const rows = versions.flatMap((version, index) => {
      const next = versions[index + 1];
      return next ? this.#rowOf(version, next) : [];
    });
    one(this.#earlier, "ol").replaceChildren(...rows.reverse());
  }

  #rowOf(version: Version, next: Version): HTMLElement {
    const row = fromTemplate(document, "template.version");
    const button = one(row, "button");
    showTime(one(row, "time"), version.at);
    button.ariaLabel = `Go back to this version of ${when(version.at)}`;
    button.addEventListener("click", () => {
      this.page.attempt(() => this.#goBack(version));
    });
    void this.#showPicture(one(row, ".picture"), version);
    void this.#difference(version, next).then((words) => {
      setText(one(row, ".why"), words);
    });
    return row;
  }

  /** What tells a version from the next. */
  async #difference(version: Version, next: Version): Promise<string> {
    const { kind } = this.#work;
    if (kind === "save") return describeSave(await this.#bytesOf(version)).name;
    if (kind === "program") {
      const bytes = await this.#bytesOf(version);
      const change = changeBetween(bytes, await this.#bytesOf(next));
      if (change) return change;
    }
    return version.isLandmark ? "Just before it was replaced" : "";
  }

  /** None, if it has been thinned away since. */
  async #bytesOf({ id }: Version): Promise<Uint8Array> {
    const content = await this.page.store.read(id).catch(() => undefined);
    return content?.bytes ?? new Uint8Array();
  }

  /** The old version is added again as the newest, so that going back loses nothing either. */
  async #goBack(version: Version): Promise<void> {
    const { store, say } = this.page;
    const content = await store.read(version.id);
    const work = this.#work;
    const { kind, exhibit, topic, name, facts } = work;
    const label = { kind, exhibit, topic, name, facts };
    const line = store.line(label, newestOf(work).id);
    this.#earlier.open = false;
    one(this.#earlier, "summary").focus();
    // The game lists a save by the name that is in it.
    if (kind === "save") {
      void store.amend(work, { name: describeSave(content.bytes).name });
    }
    const isStored = await line.write(content, true);
    if (!isStored) return;
    say(
      `“${name}” is as it was at ${when(version.at)}. The later version is kept too.`,
    );
  }

  #beginRenaming(): void {
    this.element.toggleAttribute("data-renaming", true);
    this.#nameField.value = this.#work.name;
    this.#nameField.select();
    this.#nameField.focus();
  }

  #endRenaming(): void {
    this.element.toggleAttribute("data-renaming", false);
    one(this.element, "[name=rename]").focus();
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

function imageOf(address: string): HTMLImageElement {
  const image = new Image();
  image.src = address;
  image.alt = "";
  return image;
}

function showTime(time: HTMLTimeElement, at: number): void {
  time.dateTime = new Date(at).toISOString();
  setText(time, when(at));
}
