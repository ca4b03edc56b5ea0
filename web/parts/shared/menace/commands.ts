// What a visitor can do to MENACE. All of it is done by commands.

import type { Menace } from "#menace";
import { onButton } from "../../../common/dom.ts";
import type { Machine } from "../../../element/machine.ts";
import "./events.ts";

/** Gives commands, and shows why if one is refused. */
export async function obey(machine: Machine, lines: string[]): Promise<void> {
  const { exhibit, player, report } = machine;
  report();
  // The visitor's own boxes may still be on their way into the machine.
  await exhibit.settled();
  await Promise.all(lines.map((line) => player.command(line).catch(report)));
}

/** As `obey`, for commands that do nothing unless time passes. */
export function start(machine: Machine, lines: string[]): void {
  void obey(machine, lines);
  machine.player.play();
}

/** Begins a game against the visitor, unless one is under way. */
export function challenge(machine: Machine<Menace>): void {
  const { opponent, stage } = machine.hardware.sight();
  if (opponent !== "person") start(machine, ["set opponent person", "play"]);
  else if (stage === "over" || stage === "ready") start(machine, ["play"]);
  else start(machine, []);
}

interface NewBoxes {
  /** What they are kept as, if the visitor goes on to teach them. */
  name: string;
  /** Says what they are for. */
  about?: string;
  /** The commands that set them up. */
  lines: string[];
}

/** Starts on new boxes, and sets the visitor's own aside. */
export async function startBeside(
  { exhibit, events, keeping, player, report }: Machine,
  { name, about = "", lines }: NewBoxes,
): Promise<void> {
  await exhibit.settled();
  const keeper = await keeping.keeper();
  const loan = keeper.lend(name);
  report();
  try {
    for (const line of lines) await player.command(line);
  } finally {
    loan.end();
  }
  events.emit("newBoxes", { about });
  player.play();
}

/** Has each button do what is listed under its `name`. One that fails can be tried again. */
export function connectButtons(
  root: HTMLElement,
  { report }: Machine,
  actions: Record<string, (button: HTMLButtonElement) => unknown>,
): void {
  onButton(root, async (button) => {
    // A script that presses it waits for this.
    button.ariaBusy = "true";
    try {
      await actions[button.name]?.(button);
    } catch (problem) {
      report(problem, () => button.click());
    }
    button.ariaBusy = null;
  });
}
