// <afterglow-exhibit>. docs/embedding.md is its manual.

import type { Exhibit } from "#machine";
import type { Hooks } from "./extra.ts";
import { bytesOf, download, fetchOk, type Loadable, readBody } from "./files.ts";
import { loadParts } from "./loader.ts";
import { sentence, View } from "./view.ts";

/** The detail of the `replayed` event. */
export interface Replayed {
  matched: boolean;
  checksum: string;
}

/** The detail of the `scored` event. */
export interface Scored {
  score: number;
}

export class AfterglowExhibit extends HTMLElement {
  /** Settles once the exhibit is running, or has failed to load. */
  readonly ready: Promise<void>;

  readonly #opened: Promise<Exhibit>;
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #life = new AbortController();
  #connected: () => void = () => {};
  #exhibit: Exhibit | undefined;
  #view: View | undefined;
  readonly #hooks: Hooks = {};
  #lastCommand: Promise<unknown> = Promise.resolve();
  #paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  #onScreen = true;

  readonly #watcher = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
    this.#update();
  });

  constructor() {
    super();
    this.#opened = new Promise<void>((resolve) => {
      this.#connected = resolve;
    }).then(() => this.#open());
    this.ready = this.#opened.then(() => this.#loadSource());
    this.ready.catch((problem: unknown) => {
      if (this.#view) this.#view.notify(sentence(problem));
      else this.#shadow.textContent = `This exhibit did not load. ${sentence(problem)}`;
    });
  }

  connectedCallback(): void {
    this.#connected();
    this.#watcher.observe(this);
  }

  disconnectedCallback(): void {
    this.#watcher.disconnect();
    this.#update();
  }

  get paused(): boolean {
    return this.#paused;
  }

  pause(): void {
    this.#paused = true;
    this.#update();
  }

  play(): void {
    this.#paused = false;
    this.#update();
  }

  /** Carries out one command, after any given earlier, and gives what it prints. */
  command(line: string): Promise<string> {
    const result = this.#lastCommand.then(async (): Promise<string> => {
      const exhibit = await this.#opened;
      const printed = exhibit.begin(String(line));
      while (printed === undefined && !exhibit.work()) {
        await new Promise((resolve) => setTimeout(resolve));
      }
      return printed?.replace(/\n$/, "") ?? "";
    });
    this.#lastCommand = result.catch(() => {});
    return result;
  }

  /** Starts a program tape or a zipped game, or plays a recording. A bad file changes nothing. */
  async load(file: Loadable): Promise<void> {
    const [exhibit, bytes] = await Promise.all([this.#opened, bytesOf(file)]);
    const plainly = (): void => exhibit.load(bytes);
    await (this.#hooks.load ? this.#hooks.load(bytes, plainly) : plainly());
    await this.#hooks.started?.();
  }

  /** Everything that has happened so far, for `load` or `afterglow replay`. */
  async recording(): Promise<Uint8Array> {
    return (await this.#opened).recording();
  }

  async #open(): Promise<Exhibit> {
    const parts = await loadParts(this.getAttribute("name")?.trim().toLowerCase() ?? "");
    this.#shadow.adoptedStyleSheets = [parts.styles];
    this.#shadow.innerHTML = parts.markup;
    const view = new View(this.#shadow.firstElementChild as HTMLElement);
    const exhibit = new parts.machine.Exhibit(view.root, parts.settings, parts.tapes, {
      notify: (message: string): void => view.notify(sentence(message)),
      save: download,
      // Later, because a listener may call back into the machine.
      replayed: (matched: boolean, checksum: string): void =>
        queueMicrotask(() => this.#replayed({ matched, checksum })),
      scored: (score: number): void => queueMicrotask(() => this.#scored(score)),
      saved: (game: string, slot: number, bytes: Uint8Array): void =>
        this.#hooks.saved?.(game, slot, bytes),
      buttons: (): number => this.#hooks.buttons?.() ?? 0,
    });
    view.connect(exhibit, this, this.#hooks);
    for (const extra of parts.extras) {
      const hooks = extra.connect({
        element: this,
        root: view.root,
        exhibit,
        machine: parts.machine,
        hooks: this.#hooks,
        ended: this.#life.signal,
        report: (problem?: unknown): void => view.notify(problem ? sentence(problem) : ""),
      });
      Object.assign(this.#hooks, hooks);
    }
    await this.#hooks.started?.();
    if (this.autofocus) view.focus();
    this.#view = view;
    this.#exhibit = exhibit;
    this.#update();
    return exhibit;
  }

  async #loadSource(): Promise<void> {
    const src = this.getAttribute("src");
    if (src) await this.load(await readBody(await fetchOk(new URL(src, document.baseURI))));
  }

  #replayed(detail: Replayed): void {
    this.#view?.notify(
      detail.matched
        ? "The recording has ended, exactly as it was made. Over to you."
        : "The recording has ended, but not as it was made: it is damaged, or from another version.",
    );
    this.dispatchEvent(new CustomEvent<Replayed>("replayed", { detail }));
  }

  #scored(score: number): void {
    this.#hooks.scored?.(score);
    this.dispatchEvent(new CustomEvent<Scored>("scored", { detail: { score } }));
  }

  #update(): void {
    this.#view?.showPaused(this.#paused);
    this.#exhibit?.setActive(this.isConnected && this.#onScreen && !this.#paused);
  }
}
