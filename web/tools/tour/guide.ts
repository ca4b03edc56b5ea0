// Carries out a tour's lines. docs/exhibits.md lists the verbs that it adds to the command language.

import { inMuseum } from "../../common/address.ts";
import { all } from "../../common/dom.ts";
import { fetchBytes } from "../../common/fetching.ts";
import { type Point, touch } from "../../common/touch.ts";
import type { Machine } from "../../element/machine.ts";

const PATIENCE_SECONDS = 120;
/** How long a tap's finger stays down. */
const TAP_SECONDS = 0.3;
/** Shows which control the guide has worked. */
const GLOW = { boxShadow: ["0 0 0 5px #ffb457", "0 0 0 14px #ffb45700"] };
const GLOW_MS = 1200;

/** Octal words are the same with or without their leading zeros. */
function plain(text = ""): string {
  return text.trim().replace(/^0+(?=\d)/, "");
}

function labelOf(control: HTMLElement): string | undefined {
  return control.ariaLabel ?? control.textContent?.trim();
}

export class Guide {
  /** `room` holds the controls. Every line rejects once `stopped` is aborted. */
  constructor(
    readonly machine: Machine,
    readonly room: HTMLElement,
    readonly stopped: AbortSignal,
  ) {}

  async obey(line: string): Promise<unknown> {
    this.stopped.throwIfAborted();
    const [verb, ...words] = line.split(" ");
    const rest = words.join(" ");
    switch (verb) {
      case "wait":
        return this.#playUntil(Number(rest));
      case "click":
        return this.#click(rest);
      case "tap":
        return this.#tap({ x: Number(words[0]), y: Number(words[1]) });
      case "await":
        return this.#await(rest);
      case "replay":
        return this.#load(`exhibits/${this.machine.exhibit.name}/${rest}`);
      case "load":
        return this.#load(`tapes/${rest}`);
      default:
        return this.machine.player.command(line);
    }
  }

  /** Only the time for which the exhibit plays counts. Tells whether `isDone` came true in time. */
  #playUntil(seconds: number, isDone = (): boolean => false): Promise<boolean> {
    const { host, events } = this.machine;
    const end = host.played() + seconds * 1000;
    const waiting = new AbortController();
    const outcome = new Promise<boolean>((resolve, reject) => {
      function look(): void {
        if (isDone()) resolve(true);
        else if (host.played() >= end) resolve(false);
      }

      events.on("frame", look, waiting.signal);
      this.stopped.addEventListener("abort", reject, {
        signal: waiting.signal,
      });
    });
    return outcome.finally(() => waiting.abort());
  }

  async #click(label: string): Promise<void> {
    const controls = all<HTMLButtonElement>(this.room, "button, label");
    const control = controls.find((each) => labelOf(each) === label);
    if (!control)
      throw new Error(`the tour wants “${label}”, which this exhibit lacks`);
    if (control.disabled)
      await this.#playUntil(PATIENCE_SECONDS, () => !control.disabled);
    control.animate(GLOW, GLOW_MS);
    control.click();
  }

  /** At shares of the screen's width and height. */
  async #tap(share: Point): Promise<void> {
    const { screen } = this.machine.player;

    // The page may scroll while the finger is down.
    function place(): Point {
      const { left, top, width, height } = screen.getBoundingClientRect();
      return { x: left + share.x * width, y: top + share.y * height };
    }

    touch(screen, "pointerdown", place());
    try {
      await this.#playUntil(TAP_SECONDS);
    } finally {
      touch(screen, "pointerup", place());
    }
    touch(screen, "click", place());
  }

  /** `test` is `COMMAND is TEXT`, or `COMMAND is not TEXT`. */
  async #await(test: string): Promise<void> {
    const [, command = "", not, expected] =
      test.match(/(.*) is( not)?(.*)/) ?? [];
    const holds = (): boolean => {
      const isSame =
        plain(this.machine.host.beginCommand(command)) === plain(expected);
      return not ? !isSame : isSame;
    };
    const hasHeld = await this.#playUntil(PATIENCE_SECONDS, holds);
    if (!hasHeld) throw new Error(`the tour gave up waiting until ${test}`);
  }

  async #load(path: string): Promise<void> {
    const bytes = await fetchBytes(inMuseum(path));
    this.stopped.throwIfAborted();
    await this.machine.files.loadQuietly(bytes);
  }
}
