// The guided tour: its words, while a guide works the real controls and an usher points them out.

import { inMuseum } from "../../common/address.ts";
import { all, one, setText } from "../../common/dom.ts";
import { fetchJson } from "../../common/fetching.ts";
import { whileBusy } from "../../element/busy.ts";
import type { Desk, Tools } from "../../element/desk.ts";
import { Guide } from "../../element/guide/guide.ts";
import { whenBegunAnew } from "../../element/keeper/anew.ts";
import type { Keeper, Loan } from "../../element/keeper/keeper.ts";
import type { Machine } from "../../element/machine.ts";
import { addPanel, close, setOpen, unfold } from "../../element/panel.ts";
import { boxOf, isShown } from "../../element/view.ts";
import markup from "./markup.html";
import { Pace } from "./pace.ts";
import {
  linesOf,
  pressedBy,
  type Script,
  type Step,
  subjectOf,
} from "./steps.ts";
import { Usher } from "./usher.ts";
import { watchHand, whenScrolled, whenWorked } from "./visitor.ts";

/** How often a step looks again for its subject, which may come late, grow or move. */
const LOOKING_MS = 500;

class Tour {
  readonly #panel: HTMLElement;
  readonly #usher: Usher;
  readonly #handLifted: () => Promise<void>;
  /** Aborted to stop the tour. With none, no tour is running. */
  #running: AbortController | undefined;
  /** The visitor's own work is set aside while the tour has the machine. */
  #loan: Loan | undefined;
  /** Aborted once the last words are no longer waiting to be taken down. */
  #parting: AbortController | undefined;
  /** What the visitor took over with. */
  #touched: Element | undefined;
  /** The visitor has scrolled during this step, and is left where they are until the next. */
  #isWandering = false;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
    readonly keeper: Keeper,
    readonly script: Script,
  ) {
    const panel = addPanel(machine, desk, markup, {
      close: () => this.#close(),
      return: () => this.#goBack(),
    });
    this.#panel = panel;
    this.#usher = new Usher(desk, panel);
    this.#handLifted = watchHand(machine.ended);
    panel.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") one(panel, "[name=close]").click();
    });
    machine.ended.addEventListener("abort", () => {
      this.#stop();
      this.#parting?.abort();
    });
  }

  open(): void {
    if (this.#running) return;
    this.#parting?.abort();
    this.#closeOtherTools();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const loan = this.keeper.lend("On from the tour", () => this.#stop());
    this.#loan = loan;
    // At once, because the touch that stops the tour is the visitor's first.
    signal.addEventListener("abort", () => loan.end());
    this.#watchVisitor(signal);
    this.#showButtons();
    unfold(this.desk, this.#panel);
    this.machine.player.play();
    this.#lead(signal).then(
      () => this.#handOver(true),
      (problem: unknown) => {
        if (!signal.aborted) this.machine.report(problem);
        return this.#handOver(false);
      },
    );
  }

  /** Slow motion or a breakpoint would hold the tour up, and a panel would crowd what it points at. */
  #closeOtherTools(): void {
    const others = "[data-panel]:not([hidden], .tour) [name=close]";
    for (const button of all(this.desk.element, others)) button.click();
  }

  #watchVisitor(running: AbortSignal): void {
    this.#touched = undefined;
    whenWorked(this.desk, running, (touched) => {
      this.#touched = touched;
      this.#stop();
    });
    whenScrolled(running, () => {
      this.#isWandering = true;
    });
  }

  #stop(): void {
    this.#running?.abort();
  }

  async #close(): Promise<void> {
    // With nothing to go back to, the visitor may as well stay.
    if (this.#running && this.#loan?.isWorthUndoing) await this.#goBack();
    else this.#stop();
  }

  async #goBack(): Promise<void> {
    this.#stop();
    if (!this.#panel.hidden) close(this.machine, this.desk, this.#panel);
    await whileBusy(this.machine, async () => this.#loan?.undo());
    this.machine.player.play();
  }

  #showButtons(): void {
    const isOver = !this.#running;
    const canReturn = isOver && this.#loan?.isWorthUndoing;
    one(this.#panel, "[name=return]").hidden = !canReturn;
    const label = isOver ? "Close" : "End the tour";
    setText(one(this.#panel, "[name=close]"), label);
  }

  /** `progress` runs from 0 to 1. */
  #say(words: string, progress: number): void {
    setText(one(this.#panel, "p"), words);
    one<HTMLProgressElement>(this.#panel, "progress").value = progress;
  }

  async #lead(stopped: AbortSignal): Promise<void> {
    const { steps } = this.script;
    const pace = new Pace(this.machine, steps, stopped);
    const guide = new Guide(this.machine, this.desk, stopped, pace);
    for (const [index, step] of steps.entries()) {
      await pace.reach(index);
      this.#say(step.say, (index + 1) / (steps.length + 1));
      this.machine.exhibit.announce("caption", { text: step.say });
      await this.#perform(step, guide);
    }
    await pace.reach(steps.length);
  }

  async #perform(step: Step, guide: Guide): Promise<void> {
    const { host, events } = this.machine;
    const lines = linesOf(step);
    let lineIndex = 0;
    let lookedAt = 0;
    const look = (): void => {
      lookedAt = host.played();
      this.#point(step, lineIndex);
    };

    const performing = new AbortController();
    const isDue = (): boolean => host.played() >= lookedAt + LOOKING_MS;
    events.on("frame", () => isDue() && look(), performing.signal);
    this.#isWandering = false;
    try {
      for (const [index, line] of lines.entries()) {
        lineIndex = index;
        look();
        await guide.obey(line);
      }
    } finally {
      performing.abort();
    }
  }

  #point(step: Step, lineIndex: number): void {
    const { desk } = this;
    if (this.#running?.signal.aborted) return;
    const pressed = linesOf(step).flatMap(
      (line) => pressedBy(desk, line) ?? [],
    );
    const subject = subjectOf(desk, step, lineIndex);
    const target = this.#usher.pointAt(subject, pressed);
    this.#usher.show(target, !this.#isWandering);
  }

  async #handOver(finished: boolean): Promise<void> {
    this.#stop();
    this.#running = undefined;
    this.machine.exhibit.announce("toured", { finished });
    // Nothing moves under a finger that is down.
    await this.#handLifted();
    if (this.#running || this.machine.ended.aborted) return;

    const touched = this.#touched;
    const before = touched && boxOf(touched).top;
    this.#say(finished ? this.script.try : "Over to you.", 1);
    this.#showButtons();
    this.#usher.withdraw(touched);
    if (before !== undefined && touched && isShown(touched))
      scrollBy({ top: boxOf(touched).top - before, behavior: "instant" });
    else if (finished && !this.#isWandering) this.#usher.leadHome();
    if (!this.#loan?.isWorthUndoing) this.#leaveWhenUnwanted();
  }

  /** With no way back to offer, the last words go once the visitor has taken their turn. */
  #leaveWhenUnwanted(): void {
    const parting = new AbortController();
    this.#parting = parting;
    whenBegunAnew(this.machine, this.desk, parting.signal, () => {
      parting.abort();
      setOpen(this.#panel, false);
    });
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
