// Draws a part that looks inside a computer: only while it can be seen, and no oftener than it asks.

import type { Inside } from "#inside";
import { one, setText } from "../../../common/dom.ts";
import { html } from "../../../common/html.ts";
import { importScript } from "../../../common/scripts.ts";
import { sentence } from "../../../common/words.ts";
import type { Machine } from "../../../element/machine.ts";
import type { Depth, Observer } from "./observer.ts";
import type * as Script from "./script.ts";

/** At up to this share of its real speed, a machine does only a few instructions in a frame. */
const FOLLOWABLE_SPEED = 0.002;
/** After a draw, a part rests for so many times as long as that took. */
const REST = 5;
/** It is made ready a little before it scrolls in. */
const NEAR = "200px";

/** Where a view says what is wrong. Its markup must have this. */
export const REFUSAL = html`<p class="inside-refusal" role="alert"></p>`;

/** `look` gives the module, ready to answer for the instant at which it is called. */
type Action = (look: () => Inside) => unknown;

export interface Drawing {
  depth: Depth;
  /** The least time between two draws, in milliseconds. */
  interval(): number;
  /** If it throws, the part says why until a later draw succeeds. */
  show(inside: Inside): void;
}

/** Whether a reader could follow the machine from one instruction to the next. */
export function isFollowable({ host, player }: Machine): boolean {
  const { state } = host.status();
  const isIdle = state === "stopped" || state === "halted";
  return isIdle || player.paused || host.speed() <= FOLLOWABLE_SPEED;
}

export class View {
  #observer: Observer | undefined;
  #isNear = false;
  #isLoading = false;
  /** When the next draw may be, by `performance.now()`. */
  #due = 0;
  #timer: number | undefined;
  /** Why the reader's last action failed. */
  #refusal = "";
  #lastAction = Promise.resolve();

  constructor(
    readonly root: HTMLElement,
    readonly machine: Machine,
    readonly drawing: Drawing,
  ) {
    // A room that is on screen may still have this part far below the window.
    const sight = new IntersectionObserver(
      (entries) => this.#setNear(entries.at(-1)?.isIntersecting === true),
      { rootMargin: NEAR },
    );
    sight.observe(root);
    machine.ended.addEventListener("abort", () => sight.disconnect());
  }

  get isNear(): boolean {
    return this.#isNear && !this.machine.ended.aborted;
  }

  /** Draws at once, if the module has come. */
  draw(): void {
    if (!this.#observer || this.machine.ended.aborted) return;
    const began = performance.now();
    try {
      this.drawing.show(this.#observer.look(this.drawing.depth));
      this.#say(this.#refusal);
    } catch (problem) {
      this.#say(sentence(problem));
    }
    // Parts keep to the same beat, so that one look at the machine serves them all.
    const interval = this.drawing.interval();
    const nextBeat = (Math.floor(began / interval) + 1) * interval;
    const ended = performance.now();
    this.#due = Math.max(nextBeat, ended + REST * (ended - began));
  }

  /** Does something for the reader, after anything asked earlier. Then draws the result, or says why not. */
  act(action: Action): Promise<void> {
    this.#lastAction = this.#lastAction.then(() => this.#carryOut(action));
    return this.#lastAction;
  }

  async #carryOut(action: Action): Promise<void> {
    this.#refusal = "";
    try {
      const observer = await this.#load();
      if (!this.machine.ended.aborted)
        await action(() => observer.look(this.drawing.depth));
    } catch (problem) {
      this.#refusal = sentence(problem);
      this.#say(this.#refusal);
    }
    this.draw();
  }

  #say(words: string): void {
    setText(one(this.root, ".inside-refusal"), words);
  }

  #setNear(isNear: boolean): void {
    this.#isNear = isNear;
    if (this.#observer) this.#drawSoon();
    else if (isNear) this.#start();
  }

  #start(): void {
    if (this.#isLoading) return;
    this.#isLoading = true;
    this.#load()
      .catch((problem: unknown) => {
        this.#say(sentence(problem));
        this.machine.report(problem, () => this.#start());
      })
      .finally(() => {
        this.#isLoading = false;
      });
  }

  async #load(): Promise<Observer> {
    if (this.#observer) return this.#observer;
    const script = await importScript<typeof Script>("parts/inside.js");
    const observer = await script.observerOf(this.machine);
    if (this.#observer) return observer;
    this.#observer = observer;
    // Only now, so that the observer hears of each change before this does.
    this.machine.events.draw(this.root, () => this.#drawSoon());
    this.machine.events.on("commanded", () => this.#drawSoon());
    return observer;
  }

  /** A draw that is put off is never lost, even if no frame follows. */
  #drawSoon(): void {
    if (!this.isNear) return;
    const wait = this.#due - performance.now();
    if (wait <= 0) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.draw();
      return;
    }
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#drawSoon();
    }, Math.ceil(wait));
  }
}
