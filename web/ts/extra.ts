// What passes between the element and the scripts that only some exhibits load.

import type * as Computer from "#machine";
import type { AfterglowExhibit } from "./element.ts";

/** What an extra may do for the element. */
export interface Hooks {
  /** The control boxes' buttons that are down, or have been since the last call. */
  buttons?(): number;
  scored?(score: number): void;
  saved?(game: string, slot: number, bytes: Uint8Array): void;
  /** Takes over what is dropped or picked, which may be a folder. */
  open?(brought: DataTransfer | HTMLInputElement): Promise<void>;
  /** Another game has begun, so its saves are wanted. */
  started?(): Promise<void>;
  /** Takes over the loading of a file. `plainly` loads it as the element would have. */
  load?(bytes: Uint8Array, plainly: () => void): Promise<void>;
}

/** `Module` is the wasm module of the machine that the extra is for. */
export interface Context<
  Module extends { Exhibit: abstract new (...args: never) => unknown } = typeof Computer,
> {
  element: AfterglowExhibit;
  root: HTMLElement;
  machine: Module;
  exhibit: InstanceType<Module["Exhibit"]>;
  /** Those of all the exhibit's extras. */
  hooks: Hooks;
  /** Aborted when the exhibit is freed. */
  ended: AbortSignal;
  /** Shows a problem; with none, takes the last one down. */
  report(problem?: unknown): void;
}

export interface Extra {
  connect(context: Context): Hooks;
}

export function all<T extends HTMLElement>(within: HTMLElement, selector: string): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

export function one<T extends Element = HTMLElement>(within: ParentNode, selector: string): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`the exhibit's markup has no ${selector}`);
  return element;
}

/** A fresh copy of what the first template within an element holds. */
export function stamp<T extends Element = HTMLElement>(
  within: ParentNode,
  template = "template",
): T {
  return one<HTMLTemplateElement>(within, template).content.firstElementChild?.cloneNode(true) as T;
}
