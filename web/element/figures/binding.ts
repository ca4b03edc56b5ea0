// What a figure is given, once its exhibit has loaded.

import type { Visit } from "../visit.ts";

export interface Binding {
  readonly element: HTMLElement;
  readonly visit: Visit;
  /** Aborted when the figure or its exhibit goes, or its attributes change. */
  readonly signal: AbortSignal;
  /** Shows a problem in the figure's place; with none, takes the last one down. */
  say(problem?: unknown): void;
}

/** An attribute that the figure cannot do without. `example` is a good value for it. */
export function required(
  element: HTMLElement,
  name: string,
  example: string,
): string {
  const text = element.getAttribute(name)?.trim();
  if (text) return text;
  throw new Error(
    `this ${element.localName} has no ${name}: give it one, such as ${name}="${example}"`,
  );
}
