// Carries out the lines of a tour or of a page's script: commands, and the verbs that only a page has.

import { inMuseum } from "../../common/address.ts";
import { fetchBytes } from "../../common/fetching.ts";
import { type Point, touch } from "../../common/touch.ts";
import type { Desk } from "../desk.ts";
import { Quantity } from "../figures/quantity.ts";
import type { Machine } from "../machine.ts";
import { restart } from "../restarting.ts";
import { findControl } from "./controls.ts";
import { Pausing } from "./pausing.ts";
import { plan } from "./planning.ts";
import { showClick, showTap } from "./traces.ts";
import { isPageVerb } from "./verbs.ts";
import { type Pacing, playUntil } from "./waiting.ts";

const PATIENCE_SECONDS = 120;
const LONGEST_WAIT_SECONDS = 3600;
/** How long a tap's finger stays down. */
const TAP_SECONDS = 0.3;
/** A scene ends as its program starts. After so long that has drawn something, for a still figure to show. */
const FIRST_PICTURE_SECONDS = 0.5;
/** In times the real machine's speed. */
const SLOWEST = 0.000001;
const FASTEST = 100;

/** Octal words are the same with or without their leading zeros. */
function plain(text = ""): string {
  return text.trim().replace(/^0+(?=\d)/, "");
}

/** `form` tells how the line should have been written. */
function numberIn(
  text: string | undefined,
  least: number,
  most: number,
  form: string,
): number {
  const number = text ? Number(text) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Error(`write ${form}, from ${least} to ${most}`);
}

/** No path, so that a script can fetch nothing but the museum's own files. */
function fileName(text: string, form: string): string {
  if (/^\w[\w.-]*$/.test(text)) return text;
  throw new Error(`write ${form}`);
}

/** `pause 5` is a mistake, and must not pass for `pause`. */
function allowWords(words: string[], most: number, form: string): void {
  if (words.length > most) throw new Error(`write ${form}, and nothing more`);
}

export class Guide {
  /** Every line rejects once `stopped` is aborted. */
  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
    readonly stopped: AbortSignal,
    readonly pacing: Pacing = {},
    readonly pausing = new Pausing(machine),
  ) {}

  /** Gives what the line prints. */
  async obey(line: string): Promise<string> {
    this.stopped.throwIfAborted();
    if (!isPageVerb(line)) return this.machine.player.command(line);
    const [verb = "", ...words] = line.split(" ");
    await this.#obeyOwn(verb.toLowerCase(), words);
    return "";
  }

  #obeyOwn(verb: string, words: string[]): unknown {
    const { host, player, exhibit } = this.machine;
    const rest = words.join(" ");
    switch (verb) {
      case "wait":
        return this.#playUntil(
          numberIn(rest, 0, LONGEST_WAIT_SECONDS, "wait SECONDS"),
        );
      case "await":
        return this.#await(rest);
      case "click":
        return this.#click(rest);
      case "scene":
        return this.#scene(rest);
      case "tap":
        allowWords(words, 2, "tap X Y");
        return this.#tap({
          x: numberIn(words[0], 0, 1, "tap X Y"),
          y: numberIn(words[1], 0, 1, "tap X Y"),
        });
      case "replay":
        return this.#load(
          `exhibits/${exhibit.name}/${fileName(rest, "replay FILE")}`,
        );
      case "load":
        return this.#load(
          `tapes/${fileName(rest, "load FILE, such as load lander.rim")}`,
        );
      case "make":
        return this.#make(words);
      case "plan":
        return plan(this.machine, rest);
      case "start":
        allowWords(words, 1, "start afresh");
        return this.#startAfresh();
      case "resume":
        allowWords(words, 0, "resume");
        return (this.pacing.mayResume?.() ?? true) && player.play();
      case "pause":
        allowWords(words, 0, "pause");
        return this.pausing.pause();
      case "set":
        allowWords(words, 2, "set speed TIMES");
        return host.setSpeed(
          numberIn(words[1], SLOWEST, FASTEST, "set speed TIMES"),
        );
      default:
        throw new Error(`there is no verb “${verb}”`);
    }
  }

  #playUntil(seconds: number, isDone?: () => boolean): Promise<boolean> {
    return playUntil(this.machine, this.stopped, this.pacing, {
      seconds,
      isDone,
    });
  }

  async #click(label: string): Promise<void> {
    const control = await findControl(this.desk, label);
    this.stopped.throwIfAborted();
    if (control.matches(":disabled"))
      await this.#playUntil(
        PATIENCE_SECONDS,
        () => !control.matches(":disabled"),
      );

    showClick(control);
    await this.#work(async () => {
      control.click();
      // It may have commands to give or a tape to fetch, which take real time and no frames.
      await new Promise((resolve) => setTimeout(resolve));
      await this.machine.player.repeat(() => control.ariaBusy !== "true");
    });
  }

  async #work(action: () => unknown): Promise<void> {
    const wantsTime = await this.pausing.keep(action);
    if (wantsTime) this.pacing.needsTime?.();
  }

  /** Chooses a scene, such as a maze or a tape from the shelf, and waits until it is set up. */
  async #scene(label: string): Promise<void> {
    await this.#click(label);
    const { host } = this.machine;
    if (!host.isBusy()) return;
    await this.#playUntil(PATIENCE_SECONDS, () => !host.isBusy());
    await this.#playUntil(FIRST_PICTURE_SECONDS);
  }

  /** At shares of the screen's width and height. */
  async #tap(share: Point): Promise<void> {
    const { screen } = this.machine.player;
    if (!screen)
      throw new Error("there is no screen to tap: show one in this page");

    // The page may scroll while the finger is down.
    const place = (): Point => {
      const { left, top, width, height } = screen.getBoundingClientRect();
      return { x: left + share.x * width, y: top + share.y * height };
    };

    showTap(screen, place());
    await this.#work(() => touch(screen, "pointerdown", place()));
    try {
      await this.#playUntil(TAP_SECONDS);
    } finally {
      touch(screen, "pointerup", place());
    }
    touch(screen, "click", place());
  }

  /** `test` is `COMMAND is TEXT`, or `COMMAND is not TEXT`. */
  async #await(test: string): Promise<void> {
    const [, command = "", not, expected = ""] =
      test.match(/^((?:examine|status|typed|clock)\b.*) is( not)?(.*)/i) ?? [];
    if (!command)
      throw new Error("write await examine WHERE is TEXT, or is not TEXT");
    const { host } = this.machine;
    const holds = (): boolean => {
      const isSame =
        plain(host.beginCommand(command)) ===
        plain(this.#meaningOf(expected.trim()));
      return not ? !isSame : isSame;
    };
    const hasHeld = await this.#playUntil(PATIENCE_SECONDS, holds);
    if (!hasHeld)
      throw new Error(
        `that had not come true after ${PATIENCE_SECONDS} seconds: ${test}`,
      );
  }

  /** A symbol of the program's stands for its value, as `examine` would print that. */
  #meaningOf(text: string): string {
    return this.machine.host.symbol(text)?.toString(8) ?? text;
  }

  /** Sets a number as a slider would, in decimal. */
  #make([name = "", text = "", extra]: string[]): Promise<string> {
    const number = text ? Number(text) : Number.NaN;
    if (!Number.isFinite(number) || extra)
      throw new Error("write make NAME NUMBER, such as make energy 50");
    return this.obey(new Quantity(this.machine, name).commandFor(number));
  }

  #startAfresh(): void {
    const { events } = this.machine;
    events.emit("leaving");
    restart(this.machine);
    events.emit("restarted");
  }

  async #load(path: string): Promise<void> {
    const bytes = await fetchBytes(inMuseum(path));
    this.stopped.throwIfAborted();
    await this.machine.files.loadQuietly(bytes);
  }
}
