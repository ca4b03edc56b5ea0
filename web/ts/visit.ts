// A running exhibit: its machine, its extras, and the tools that load on demand.

import type * as Machine from "#machine";
import type { AfterglowExhibit } from "./element.ts";
import { type Context, type Hooks, one, type Tools } from "./extra.ts";
import type * as Opening from "./extras/opening.ts";
import type * as Storing from "./extras/store.ts";
import { download, type Loadable } from "./files.ts";
import { importOwn, loadParts, loadStyles, type Parts } from "./loader.ts";
import { View } from "./view.ts";

/** Where an exhibit stood when it was freed. */
export interface Parting {
  recording: Uint8Array;
  notes: Record<string, unknown>;
  standing?: Machine.Standing;
}

export class Visit implements Context {
  readonly root: HTMLElement;
  readonly machine: typeof Machine;
  readonly exhibit: Machine.Exhibit;
  readonly title: string;
  readonly sources: string[];
  readonly hooks: Hooks = {};
  notes: Record<string, unknown> = {};
  readonly remembers: boolean;
  readonly preparations: Promise<unknown>[] = [];
  readonly #life = new AbortController();
  readonly ended = this.#life.signal;
  readonly #view: View;
  readonly #tools = new Map<string, Promise<unknown>>();
  #lastTurn: Promise<unknown> = Promise.resolve();
  isQuiet = false;

  static async open(
    element: AfterglowExhibit,
    desk: HTMLElement,
    name: string,
  ): Promise<Visit> {
    const parts = await loadParts(name, element);
    const visit = new Visit(element, desk, name, parts);
    for (const extra of parts.extras)
      Object.assign(visit.hooks, extra.connect(visit));
    if (element.autofocus)
      one(visit.root, "canvas").focus({ preventScroll: true });
    return visit;
  }

  constructor(
    readonly element: AfterglowExhibit,
    readonly desk: HTMLElement,
    readonly name: string,
    { title, machine, sources, styles, markup, settings, tapes }: Parts,
  ) {
    this.#adopt(styles);
    desk.className = "desk clipped";
    desk.innerHTML = markup;
    [this.root, this.machine, this.sources] = [
      one(desk, ".exhibit"),
      machine,
      sources,
    ];
    this.title = title;
    this.remembers = element.hasAttribute("remember");
    this.#view = new View(this);
    // Later, because a listener may call back into the machine.
    const tell = (kind: string, detail: object): void =>
      queueMicrotask(() =>
        element.dispatchEvent(new CustomEvent(kind, { detail })),
      );
    this.exhibit = new machine.Exhibit(this.root, settings, tapes, {
      notify: this.report,
      save: download,
      replayed: (matched: boolean, checksum: string): void => {
        if (!matched)
          this.report(
            "the recording has ended, but not as it was made: it is damaged, or from another version",
          );
        else if (!this.isQuiet)
          this.report(
            "the recording has ended, exactly as it was made. Over to you",
          );
        tell("replayed", { matched, checksum });
      },
      scored: (score: number): void => {
        this.hooks.scored?.(score);
        tell("scored", { score });
      },
      hooks: this.hooks,
      buttons: (): number => this.hooks.buttons?.() ?? 0,
    });
    this.#view.connect();
  }

  readonly report = (problem?: unknown, retry?: () => void): void =>
    this.#view.notify(problem, retry);

  #adopt(styles: CSSStyleSheet): void {
    const sheets = this.element.shadowRoot?.adoptedStyleSheets;
    if (!sheets?.includes(styles)) sheets?.push(styles);
  }

  /** Takes up what the element holds or names. */
  async begin(parting?: Parting): Promise<void> {
    const { element } = this;
    const namesSomething =
      element.matches("[src], [moment], [remember]") || element.children.length;
    if (parting || namesSomething)
      await (await this.#opening()).begin(this, parting);
  }

  #opening(): Promise<typeof Opening> {
    return this.extra("opening");
  }

  extra<Module>(name: string): Promise<Module> {
    return importOwn(`extras/${name}.js`);
  }

  async store(): ReturnType<typeof Storing.storeOf> {
    return (await this.extra<typeof Storing>("store")).storeOf(this);
  }

  tool<Name extends keyof Tools>(name: Name): Promise<Tools[Name]> {
    const load = async (): Promise<unknown> => {
      type Module = { connect(context: Context): unknown };
      const [module, styles] = await Promise.all([
        importOwn<Module>(`tools/${name}.js`),
        loadStyles(name),
      ]);
      this.ended.throwIfAborted();
      this.#adopt(styles);
      return module.connect(this);
    };
    const tool = this.#tools.get(name) ?? load();
    this.#tools.set(name, tool);
    tool.catch(() => this.#tools.delete(name));
    return tool as Promise<Tools[Name]>;
  }

  async persist(work: () => boolean): Promise<void> {
    while (!this.ended.aborted && !work())
      await new Promise((resolve) => setTimeout(resolve));
  }

  command(line: string): Promise<string> {
    const result = this.#lastTurn.then(async (): Promise<string> => {
      const printed = this.exhibit.begin(line);
      if (printed === undefined)
        await this.persist(() => {
          const hasEnded = this.exhibit.work();
          this.root.dispatchEvent(new Event("commanded"));
          return hasEnded;
        });
      else this.root.dispatchEvent(new Event("commanded"));
      return printed?.replace(/\n$/, "") ?? "";
    });
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  async load(file: Loadable, isQuiet = false): Promise<void> {
    return (await this.#opening()).load(this, file, isQuiet);
  }

  replace(action: () => void): void {
    this.root.dispatchEvent(new Event("leaving"));
    action();
    this.root.dispatchEvent(new Event("loaded"));
  }

  setPlaying(isPlaying: boolean, isSeen: boolean): void {
    this.#view.showPaused(!isPlaying);
    this.exhibit.setActive(isPlaying && isSeen);
  }

  /** Frees everything. */
  end(): Parting {
    const { exhibit, notes } = this;
    const parting = {
      recording: exhibit.still(),
      notes,
      standing: exhibit.standing?.(),
    };
    this.#life.abort();
    exhibit.free();
    return parting;
  }
}
