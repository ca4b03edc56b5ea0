// Looks after the notice that each screen has: works out what caused it, and takes it down when it is stale.

import { all } from "../../common/dom.ts";
import { isLoadFailure } from "../../common/failure.ts";
import type { Desk } from "../desk.ts";
import { isAway, type Notice } from "../events.ts";
import type { Machine } from "../machine.ts";
import { isShown } from "../view.ts";
import { Finger } from "./finger.ts";
import { type Cause, CONTROLS, footOf, place } from "./placing.ts";

/** A notice that comes so soon after a control was worked is its doing. */
const PROMPT_MS = 2000;
/** A file, or something that is fetched, may take this long to fail. */
const SLOW_MS = 90_000;
/** A visitor who is busy with the machine gets so long to read a notice. */
const READING_MS = 4000;

interface Deed extends Cause {
  at: number;
}

interface Posted {
  news: Notice;
  cause?: Cause;
  at: number;
}

class Attendant {
  readonly #finger: Finger;
  /** What the visitor last did to a control. */
  #deed: Deed | undefined;
  #posted: Posted | undefined;
  #placed: { notice: HTMLElement; placing: AbortController } | undefined;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
  ) {
    const { events, ended: signal } = machine;
    // First, so that it knows of the press that takes a notice down.
    this.#finger = new Finger(signal);
    // A figure may come at any time, so it is the page that is listened to.
    for (const kind of ["pointerdown", "keydown", "input", "drop"])
      addEventListener(kind, (event) => this.#hear(event), {
        capture: true,
        signal,
      });
    // The room would take it for a drawer's, and load again the very part that has just failed.
    desk.element.addEventListener(
      "toggle",
      (event) =>
        (event.target as Element).matches(".notice") && event.stopPropagation(),
      { capture: true, signal },
    );
    events.follow("notice", (news) => this.#post(news));
    events.on("sight", () => this.#place());
    // Another file, a rewind or a fresh start.
    events.on("leaving", () => this.#isAboutThePresent && machine.report());
    signal.addEventListener("abort", () => this.#placed?.placing.abort());
  }

  /** Not so a part that has failed to load by itself, which is missing until it is tried again. */
  get #isAboutThePresent(): boolean {
    if (!this.#posted) return false;
    const { news, cause } = this.#posted;
    return !news.isLasting && (!!cause || !isLoadFailure(news.problem));
  }

  /** What an event came to, if that is this machine's. An Embed panel has another machine inside it. */
  #targetOf(event: Event): Element | undefined {
    const [target] = event.composedPath();
    if (!event.isTrusted && event.type !== "drop") return undefined;
    if (!(target instanceof Element)) return undefined;
    const places = [this.desk.element, ...this.desk.stages()];
    return places.some((each) => each.contains(target)) ? target : undefined;
  }

  #hear(event: Event): void {
    const target = this.#targetOf(event);
    if (!target) return;
    const at = performance.now();
    if (target.closest(".notice")) {
      // Whatever comes of “Try again” has the same cause.
      const cause = this.#posted?.cause;
      this.#deed = cause && { ...cause, at };
      return;
    }
    if (event instanceof DragEvent) {
      const { x, y } = target.getBoundingClientRect();
      const point = { x: event.x - x, y: event.y - y };
      const isOnPicture = target.closest("[part~=screen]");
      this.#deed = {
        ...(isOnPicture ? footOf(target) : { element: target, point }),
        at,
      };
      return;
    }
    const control = target.closest(CONTROLS);
    const isScreen = !!target.closest("[part~=screen]");
    const isPress =
      event instanceof KeyboardEvent
        ? !event.repeat && (isScreen || /^(Enter| )$/.test(event.key))
        : true;
    if (!isPress || !(control || isScreen)) return;
    if (!target.closest("summary, .pause")) this.#moveOn(isScreen, at);
    this.#deed = control && !isScreen ? { element: control, at } : undefined;
  }

  /** The visitor is doing something else. If that fails too, it will have a notice of its own. */
  #moveOn(isOnScreen: boolean, now: number): void {
    if (!this.#posted || !this.#isAboutThePresent) return;
    const { news, cause, at } = this.#posted;
    const hasBeenRead = now - at > READING_MS || (cause && !isOnScreen);
    if (hasBeenRead && !news.cure) this.machine.report();
  }

  #causeOf({ about, problem }: Notice, now: number): Cause | undefined {
    const deed = this.#deed;
    const longest = about || isLoadFailure(problem) ? SLOW_MS : PROMPT_MS;
    return deed && now - deed.at < longest ? deed : undefined;
  }

  #post(news: Notice | undefined): void {
    const at = performance.now();
    this.#posted = news && { news, cause: this.#causeOf(news, at), at };
    this.#placed?.placing.abort();
    this.#placed = undefined;
    // Once every screen has heard of it.
    queueMicrotask(() => this.#place());
  }

  /** Of several screens, one in view speaks for all. */
  #place(): void {
    const { desk, machine } = this;
    // An exhibit that has been taken out of the page ends only a moment later.
    const isGone = machine.ended.aborted || !desk.element.isConnected;
    if (!this.#posted || isGone) return;
    const notices = desk.stages().flatMap((stage) => all(stage, ".notice"));
    const notice = notices.find((each) => !isAway(each)) ?? notices[0];
    const canvas = notice?.closest("[part~=screen]")?.querySelector("canvas");
    if (!notice || !canvas || notice === this.#placed?.notice) return;
    for (const each of notices) each.hidden = each !== notice;

    this.#placed?.placing.abort();
    const placing = new AbortController();
    this.#placed = { notice, placing };
    const { cause: own } = this.#posted;
    const cause = own && isShown(own.element) ? own : footOf(canvas);
    const { exhibit } = machine;
    const finger = this.#finger;
    place({ desk, notice, cause, finger, exhibit }, placing.signal);
  }
}

export function attendNotices(machine: Machine, desk: Desk): void {
  new Attendant(machine, desk);
}
