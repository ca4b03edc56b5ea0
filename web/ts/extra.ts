// What passes between the element and the scripts that only some exhibits load.

import type * as Computer from "#machine";
import type { AfterglowExhibit } from "./element.ts";
import type { Loadable } from "./files.ts";
import type { Keeper } from "./keeping/keeper.ts";
import type { Store } from "./store/store.ts";
import type { Work } from "./store/work.ts";

/** What an extra may do for the element. */
export interface Hooks {
  /** The control boxes' buttons that are down, or have been since the last call. */
  buttons?(): number;
  scored?(score: number): void;
  /** An AGI game has saved. The player may not have seen what is kept in that slot. */
  saved?(slot: number, bytes: Uint8Array, wasSeen: boolean): void;
  /** The player has chosen a save of another build of the game. */
  wanted?(save: Uint8Array): void;
  /** The player has left the game under way, for a new one or a saved one. */
  turned?(isNewGame: boolean): void;
  /** For a machine that is kept for what it has learnt: something that changes when that does. */
  learnt?(): string;
  /** What was kept is back in the machine. */
  resumed?(): void;
  /** The workbench has put in its own assembly of one of the museum's tapes. */
  assembled?(tape: string): void;
  /** Publishes a tape that a recording names, if it knows where to get it. Tells whether it did. */
  obtain?(sha256: string): Promise<boolean>;
  /** Takes what is dropped or picked, which may be a folder, and gives a way to open it. */
  open?(brought: DataTransfer | HTMLInputElement): () => Promise<void>;
  /** Takes over the loading of a file. `plainly` loads it as the element would have. */
  load?(bytes: Uint8Array, plainly: () => void): Promise<void>;
}

/** `Module` is the wasm module of the machine that the extra is for. */
export interface Context<
  Module extends {
    Exhibit: abstract new (...args: never) => unknown;
  } = typeof Computer,
> {
  element: AfterglowExhibit;
  name: string;
  title: string;
  /** Holds the exhibit's root, and the tools' panels beside it. */
  desk: HTMLElement;
  /**
   * Gets `frame` after each frame, `paused` at each pause and play, and `commanded` as a command works.
   * `leaving` comes before the present is lost to a file or a rewind, `loaded` after a file, and
   * `turning` when what comes next takes the present's place; `afresh` when it is a new beginning.
   * `notes` comes once a moment is open.
   */
  root: HTMLElement;
  /** The tapes whose source the museum has. */
  sources: string[];
  /** What a moment carries besides its recording. */
  notes: Record<string, unknown>;
  /** The end of the recording that was last loaded is not announced. */
  isQuiet: boolean;
  /** The element may use the browser's storage. */
  remembers: boolean;
  /** The element is not ready until these are done. */
  preparations: Promise<unknown>[];
  store(): Promise<Store>;
  /** Fetches a script of extras/ that is not needed at first. */
  extra<Module>(name: string): Promise<Module>;
  /** Does something that puts another program or recording in the machine. */
  replace(action: () => void): void;
  tool<Name extends keyof Tools>(name: Name): Promise<Tools[Name]>;
  command(line: string): Promise<string>;
  load(file: Loadable, isQuiet?: boolean): Promise<void>;
  /** Repeats some work, with turns for the page between, until it says that it is done. */
  persist(work: () => boolean): Promise<void>;
  machine: Module;
  exhibit: InstanceType<Module["Exhibit"]>;
  /** Those of all the exhibit's extras. */
  hooks: Hooks;
  /** Aborted when the exhibit is freed. */
  ended: AbortSignal;
  /** Shows a problem; with none, takes the last one down. A failure to load offers `retry`. */
  report(problem?: unknown, retry?: () => void): void;
}

interface Tool {
  open(): unknown;
}

/** What each script in tools/ gives. */
export interface Tools {
  "time-machine": Tool & {
    moment(): Promise<string>;
    /** Opens a moment, from a link or a file. */
    visit(moment: string | Uint8Array): Promise<void>;
  };
  keeper: Keeper;
  workbench: Tool & { runOwn(): Promise<void>; openKept(work: Work): void };
  tour: Tool;
  embed: Tool;
}

export interface Extra {
  connect(context: Context): Hooks;
}

export function all<T extends HTMLElement>(
  within: HTMLElement,
  selector: string,
): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function one<T extends Element = HTMLElement>(
  within: ParentNode,
  selector: string,
): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`the exhibit's markup has no ${selector}`);
  return element;
}

/** A fresh copy of what the first template within an element holds. */
export function stamp<T extends Element = HTMLElement>(
  within: ParentNode,
  template = "template",
): T {
  return one<HTMLTemplateElement>(
    within,
    template,
  ).content.firstElementChild?.cloneNode(true) as T;
}

/** Leaves the page alone if it already says so. */
export function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
