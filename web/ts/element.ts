// <afterglow-exhibit>. docs/embedding.md is its manual.

import { one } from "./extra.ts";
import type { Loadable } from "./files.ts";
import { near } from "./loader.ts";
import { showProblem } from "./view.ts";
import { type Parting, Visit } from "./visit.ts";

export type { Loadable };
export type ToolName = "time-machine" | "workbench" | "tour" | "embed";

export interface ExhibitEvents extends HTMLElementEventMap {
  ready: CustomEvent<null>;
  replayed: CustomEvent<{ matched: boolean; checksum: string }>;
  scored: CustomEvent<{ score: number }>;
  saved: CustomEvent<{ slot: number }>;
  caption: CustomEvent<{ text: string }>;
  toured: CustomEvent<{ finished: boolean }>;
}

/** It has its height before anything has loaded. styles/exhibit/layout.css has the rest. */
const FRAME = `:host{display:block;container-type:inline-size}
:host([hidden]){display:none}
.desk{all:initial;display:block;overflow:clip;--tall:max(62cqw,min(100cqw + 260px,620px));min-height:var(--tall)}
@container (width>=716px){:host([console=simple]) .desk{--tall:max(60cqw,500px)}}
:host([console=none]) .desk{--tall:100cqw;align-content:center}
.waiting{height:var(--tall);border-radius:12px;background:#0c0e0f;color:#ebe7dc;font:16px/1.4 system-ui;text-align:center;align-content:center;overflow-wrap:anywhere}
.waiting img{display:block;width:100%;height:100%;object-fit:contain}`;

export class AfterglowExhibit extends HTMLElement {
  readonly #shadow = this.attachShadow({ mode: "open" });
  readonly #desk = this.#shadow.appendChild(document.createElement("div"));
  #visit: Visit | undefined;
  #opening: Promise<Visit> | undefined;
  #ready: Promise<void> | undefined;
  #parting: Parting | undefined;
  #paused: boolean | undefined;
  #onScreen = true;

  readonly #nearness = new IntersectionObserver(
    (entries) => entries.at(-1)?.isIntersecting && this.ready,
    { rootMargin: "400px" },
  );
  readonly #sight = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? true;
    this.#update();
  });

  constructor() {
    super();
    const frame = new CSSStyleSheet();
    frame.replaceSync(FRAME);
    this.#shadow.adoptedStyleSheets = [frame];
    // Not sooner, or what is being clicked might move.
    for (const kind of ["click", "keydown"]) {
      this.#desk.addEventListener(
        kind,
        () => this.#desk.classList.remove("clipped"),
        true,
      );
    }
  }

  connectedCallback(): void {
    if (!this.#opening) this.#showPoster();
    for (const watcher of [this.#nearness, this.#sight]) watcher.observe(this);
  }

  disconnectedCallback(): void {
    for (const watcher of [this.#nearness, this.#sight]) watcher.disconnect();
    this.#update();
    // An element that is only being moved is back by then.
    setTimeout(() =>
      this.#opening?.then(
        () => this.#free(),
        () => {},
      ),
    );
  }

  /** Settles once the exhibit is running, or has failed to load. Asking for it loads it, wherever it is. */
  get ready(): Promise<void> {
    if (!this.#ready) {
      const parting = this.#parting;
      // A moment later, so that attributes which are set straight after it is made still count.
      this.#opening ??= Promise.resolve().then(() =>
        Visit.open(this, this.#desk, this.#name),
      );
      this.#ready = this.#opening.then((visit) => {
        this.#visit = visit;
        this.#update();
        return visit.begin(parting);
      });
      this.#ready.then(
        () => this.dispatchEvent(new CustomEvent("ready")),
        (problem: unknown) => {
          if (this.#visit) this.#visit.report(problem, this.#retry);
          else this.#showFailure(problem);
        },
      );
    }
    return this.#ready;
  }

  get paused(): boolean {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return (
      this.#paused ?? (isCalm || this.getAttribute("autoplay") === "false")
    );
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
  async command(line: string): Promise<string> {
    return (await this.#opened()).command(String(line));
  }

  /** Starts a program tape or a zipped game, or opens a recording or a moment. A bad file changes nothing. */
  async load(file: Loadable): Promise<void> {
    return (await this.#opened()).load(file);
  }

  /** Everything that has happened so far, for `load` or `afterglow replay`. */
  async recording(): Promise<Uint8Array> {
    return (await this.#opened()).exhibit.recording();
  }

  /** The present, as a value for the `moment` attribute. */
  async moment(): Promise<string> {
    return (await (await this.#opened()).tool("time-machine")).moment();
  }

  /** Loads a tool, and shows it. */
  async open(tool: ToolName): Promise<void> {
    const visit = await this.#opened();
    try {
      await (await visit.tool(tool)).open();
    } catch (problem) {
      visit.report(problem, () => this.open(tool).catch(() => {}));
      throw problem;
    }
  }

  /** Once it has taken up what it names or has kept, or failed to: that would undo anything sooner. */
  async #opened(): Promise<Visit> {
    const { ready } = this;
    const opening = this.#opening as Promise<Visit>;
    await ready.catch(() => {});
    return opening;
  }

  get #name(): string {
    return this.getAttribute("name")?.trim().toLowerCase() ?? "";
  }

  #showPoster(): void {
    const poster = Object.assign(new Image(), { alt: "", loading: "lazy" });
    poster.src = near(
      `exhibits/${encodeURIComponent(this.#name)}/poster.webp`,
    ).href;
    this.#desk.className = "desk waiting";
    this.#desk.replaceChildren(poster);
  }

  readonly #retry = (): void => {
    if (this.#visit) this.#ready = undefined;
    else this.#showPoster();
    void this.ready;
  };

  #showFailure(problem: unknown): void {
    // Whatever next needs the exhibit tries again too.
    this.#opening = this.#ready = undefined;
    this.#desk.innerHTML = '<p role="alert"></p>';
    showProblem(one(this.#desk, "p"), problem, this.#retry);
  }

  #free(): void {
    if (this.isConnected || !this.#visit) return;
    this.#parting = this.#visit.end();
    this.#visit = this.#opening = this.#ready = undefined;
    this.#desk.replaceChildren();
  }

  #update(): void {
    this.#visit?.setPlaying(!this.paused, this.isConnected && this.#onScreen);
  }

  declare addEventListener: (<Kind extends keyof ExhibitEvents>(
    kind: Kind,
    listener: (event: ExhibitEvents[Kind]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}
