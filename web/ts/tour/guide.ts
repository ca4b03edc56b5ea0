// Carries out a tour's lines. docs/exhibits.md lists the verbs that it adds to the command language.

import { all, type Context, one } from "../extra.ts";
import { fetchBytes } from "../files.ts";
import { inMuseum } from "../panel.ts";
import { touch } from "../touch.ts";

const PATIENCE_SECONDS = 120;
const GLOW = { boxShadow: ["0 0 0 5px #ffb457", "0 0 0 14px #ffb45700"] };

/** Octal words are the same with or without their leading zeros. */
const plain = (text = ""): string => text.trim().replace(/^0+(?=\d)/, "");

export class Guide {
  constructor(
    readonly context: Context,
    readonly stopped: AbortSignal,
  ) {}

  /** Only the time for which the exhibit plays counts. Tells whether `isDone` came true. */
  #until(seconds: number, isDone = (): boolean => false): Promise<boolean> {
    const { exhibit, root } = this.context;
    const [end, waiting] = [
      exhibit.played() + seconds * 1000,
      new AbortController(),
    ];
    return new Promise<boolean>((resolve, reject) => {
      const look = (): unknown =>
        isDone() ? resolve(true) : exhibit.played() >= end && resolve(false);
      root.addEventListener("frame", look, { signal: waiting.signal });
      this.stopped.addEventListener("abort", reject, {
        signal: waiting.signal,
      });
    }).finally(() => waiting.abort());
  }

  async #click(name: string): Promise<void> {
    const controls = all<HTMLButtonElement>(this.context.root, "button, label");
    const control = controls.find(
      ({ ariaLabel, textContent }) =>
        (ariaLabel ?? textContent?.trim()) === name,
    );
    if (!control)
      throw new Error(`the tour wants “${name}”, which this exhibit lacks`);
    if (control.disabled)
      await this.#until(PATIENCE_SECONDS, () => !control.disabled);
    control.animate(GLOW, 1200);
    control.click();
  }

  async #tap([across = 0, down = 0]: number[]): Promise<void> {
    const canvas = one(this.context.root, "canvas");
    const at = (): [number, number] => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      return [left + across * width, top + down * height];
    };
    touch(canvas, "pointerdown", ...at());
    try {
      await this.#until(0.3);
    } finally {
      touch(canvas, "pointerup", ...at());
    }
    touch(canvas, "click", ...at());
  }

  async #await(test: string): Promise<void> {
    const [, command = "", not, expected] =
      test.match(/(.*) is( not)?(.*)/) ?? [];
    const holds = (): boolean =>
      (plain(this.context.exhibit.begin(command)) === plain(expected)) === !not;
    if (!(await this.#until(PATIENCE_SECONDS, holds)))
      throw new Error(`the tour gave up waiting until ${test}`);
  }

  async obey(line: string): Promise<unknown> {
    this.stopped.throwIfAborted();
    const [verb, ...words] = line.split(" ");
    const { context } = this;
    if (verb === "wait") return this.#until(Number(words[0]));
    if (verb === "click") return this.#click(words.join(" "));
    if (verb === "tap") return this.#tap(words.map(Number));
    if (verb === "await") return this.#await(words.join(" "));
    if (verb === "replay")
      return this.#load(`exhibits/${context.name}/${words[0]}`);
    if (verb === "load") return this.#load(`tapes/${words[0]}`);
    return context.element.command(line);
  }

  async #load(path: string): Promise<void> {
    const bytes = await fetchBytes(inMuseum(path));
    this.stopped.throwIfAborted();
    await this.context.load(bytes, true);
  }
}
