// The guided tour: captions, while a guide works the real controls.

import { inMuseum } from "../../common/address.ts";
import { one, setText } from "../../common/dom.ts";
import { fetchJson } from "../../common/fetching.ts";
import type { Desk, Tools } from "../../element/desk.ts";
import { Guide } from "../../element/guide/guide.ts";
import type { Keeper, Loan } from "../../element/keeper/keeper.ts";
import type { Machine } from "../../element/machine.ts";
import { addPanel, reveal } from "../../element/panel.ts";
import markup from "./markup.html";

/** An exhibit's tour.toml. */
interface Script {
  steps: { say: string; do: string }[];
  /** Said on handing over. */
  try: string;
}

class Tour {
  readonly #panel: HTMLElement;
  /** Aborted to stop the tour. With none, no tour is running. */
  #running: AbortController | undefined;
  /** The visitor's own work is set aside while the tour has the machine. */
  #loan: Loan | undefined;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
    readonly keeper: Keeper,
    readonly script: Script,
  ) {
    this.#panel = addPanel(machine, desk, markup, {
      close: () => this.#close(),
      return: () => this.#goBack(),
    });
    for (const kind of ["pointerdown", "keydown", "drop"]) {
      desk.element.addEventListener(kind, (event) => this.#touched(event), {
        capture: true,
        signal: machine.ended,
      });
    }
    machine.ended.addEventListener("abort", () => this.#stop());
  }

  open(): void {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const loan = this.keeper.lend("On from the tour", () => this.#stop());
    this.#loan = loan;
    // At once, because the touch that stops the tour is the visitor's first.
    signal.addEventListener("abort", () => loan.end());
    setText(one(this.#panel, "[name=close]"), "End the tour");
    reveal(this.#panel);
    this.machine.player.play();
    this.#lead(signal).then(
      () => this.#handOver(true),
      (problem: unknown) => {
        if (!signal.aborted) this.machine.report(problem);
        this.#handOver(false);
      },
    );
  }

  #stop(): void {
    this.#running?.abort();
  }

  /** Whoever touches the exhibit or another tool has taken over, unless it is only to pause. */
  #touched({ isTrusted, target }: Event): void {
    if (isTrusted && !(target as Element).closest(".pause, .tour"))
      this.#stop();
  }

  async #close(): Promise<void> {
    // With nothing to go back to, the visitor may as well stay.
    if (this.#running && this.#loan?.isWorthUndoing) await this.#goBack();
    else this.#stop();
  }

  async #goBack(): Promise<void> {
    this.#stop();
    this.#panel.hidden = true;
    await this.#loan?.undo();
    this.machine.player.play();
  }

  /** `progress` runs from 0 to 1. */
  #say(words: string, progress: number): void {
    setText(one(this.#panel, "p"), words);
    one<HTMLProgressElement>(this.#panel, "progress").value = progress;
  }

  async #lead(stopped: AbortSignal): Promise<void> {
    const { steps } = this.script;
    const guide = new Guide(this.machine, this.desk, stopped);
    for (const [index, step] of steps.entries()) {
      this.#say(step.say, (index + 1) / (steps.length + 1));
      this.machine.exhibit.announce("caption", { text: step.say });
      for (const line of step.do.trim().split("\n")) await guide.obey(line);
    }
  }

  #handOver(finished: boolean): void {
    this.#running = undefined;
    this.#loan?.end();
    this.#say(finished ? this.script.try : "Over to you.", 1);
    setText(one(this.#panel, "[name=close]"), "Close");
    this.machine.exhibit.announce("toured", { finished });
  }
}

export async function connect(
  machine: Machine,
  desk: Desk,
): Promise<Tools["tour"]> {
  const [script, keeper] = await Promise.all([
    fetchJson<Script>(inMuseum(`exhibits/${machine.exhibit.name}/tour.json`)),
    machine.keeping.keeper(),
    desk.loadAllParts(),
  ]);
  return new Tour(machine, desk, keeper, script);
}
