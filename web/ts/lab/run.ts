// Follows the game beside the map: the clock, the splits, and how a visitor stands against the autopilot.

import type * as Agi from "#agi";
import { all, type Context, one, stamp, write } from "../extra.ts";
import type { Atlas } from "./atlas.ts";
import {
  type Drawing,
  duration,
  type Flight,
  type Position,
  type Setup,
  type Step,
} from "./types.ts";

const VERBS = { get: "Get", swap: "Swap for", deliver: "Deliver" };

/** A visitor plays at the real speed. */
export function hand(root: HTMLElement, isRacing: boolean): void {
  const speed = one<HTMLInputElement>(root, "[name=speed]");
  if (isRacing === root.hasAttribute("data-racing")) return;
  speed.value = isRacing ? "1" : speed.defaultValue;
  speed.dispatchEvent(new Event("input", { bubbles: true }));
  root.toggleAttribute("data-racing", isRacing);
}

export class Run {
  #steps: Step[] = [];
  #legs: Drawing["legs"] = [];
  #flight: Flight | undefined;
  #seed = 0;
  /** The game's own time at the first step. */
  #began = 0;
  #step = -1;
  #finish: number | undefined;

  constructor(
    readonly context: Context<typeof Agi>,
    readonly setup: Setup,
    readonly atlas: Atlas,
  ) {
    context.root.addEventListener("frame", () => this.#follow());
  }

  /** Fills the table. There is nothing to watch until `fly` is given a flight. */
  list(steps: Step[], { legs }: Drawing): void {
    [this.#steps, this.#legs, this.#flight] = [steps, legs, undefined];
    const table = one(this.context.root, ".splits");
    const rows = steps.map((step, index) => {
      const [row, [predicted = 0, walk = []] = []] = [
        stamp(table),
        legs[index],
      ];
      const [, room, time] = all(row, "td");
      one(row, "button").append(
        `${VERBS[step.do]} ${this.atlas.country.items[step.item]?.name}`,
      );
      room?.append(`${walk.at(-1)?.[0]}`);
      time?.append(duration(predicted));
      row.addEventListener("click", () =>
        this.watch(index).catch(this.context.report),
      );
      return row;
    });
    one(table, "tbody").replaceChildren(...rows);
    this.#offer();
  }

  #offer(): void {
    const buttons = all<HTMLButtonElement>(
      this.context.root,
      "[name=watch], [name=race]",
    );
    for (const button of buttons) button.disabled = !this.#flight;
    this.#write(".standing", "");
  }

  /** `isUnderWay` if a moment has already put the game in the midst of it. */
  async fly(seed: number, flight: Flight, isUnderWay: boolean): Promise<void> {
    [this.#seed, this.#flight, this.#began] = [seed, flight, flight.began];
    const cells = all(this.context.root, ".splits td:last-child");
    for (const [index, cell] of cells.entries())
      cell.append(duration(flight.splits[index] ?? 0));
    this.#offer();
    if (!isUnderWay) await this.watch(0);
  }

  /** Has the autopilot play on from the start of a step. */
  async watch(step: number): Promise<void> {
    const { element } = this.context;
    if (!this.#flight)
      return this.atlas.trace(".leg", this.#legs[step]?.[1] ?? []);
    const { recording, began, splits } = this.#flight;
    await element.load(Uint8Array.from(recording));
    [this.#began, this.#finish, this.#step] = [began, undefined, -1];
    hand(this.context.root, false);
    await element.command(`run ${(began + (splits[step - 1] ?? 0)) / 1000}`);
    this.#follow();
  }

  async race(): Promise<void> {
    const { element, root } = this.context;
    const script = this.setup.race.replace("SEED", `${this.#seed}`);
    for (const kind of ["leaving", "afresh"])
      root.dispatchEvent(new Event(kind));
    for (const line of script.split("\n")) await element.command(line);
    [this.#began, this.#finish] = [this.#now(), undefined];
    hand(this.context.root, true);
    one(root, "[data-display]").focus();
    element.play();
  }

  #ask(command: string): number[] {
    return (this.context.exhibit.begin(command) ?? "").split(" ").map(Number);
  }

  #now(): number {
    return (this.#ask("status")[1] ?? 0) / 1000;
  }

  #write(selector: string, text: string): void {
    write(one(this.context.root, selector), text);
  }

  #follow(): void {
    if (!this.#flight) return;
    const { root, exhibit } = this.context;
    const { splits, track } = this.#flight;
    const [[room = 0], [delivered = 0], [x = 0, y = 0]] = [
      this.#ask(`examine ${this.setup.room}`),
      this.#ask(`examine ${this.setup.delivered}`),
      this.#ask("examine o0"),
    ];
    const items = this.atlas.country.items.length;
    const isOver =
      delivered === items && !this.atlas.country.rooms.includes(room);
    if (!exhibit.isReplaying() && !isOver) hand(this.context.root, true);
    const isRacing = root.hasAttribute("data-racing");
    const elapsed = this.#now() - this.#began;
    this.#finish = isOver
      ? (this.#finish ?? (isRacing ? elapsed : splits.at(-1)))
      : undefined;
    const time = this.#finish ?? elapsed;

    const done = splits.filter((split) => split <= time).length;
    const rival = this.#steps
      .slice(0, done)
      .filter((step) => step.do === "deliver").length;
    const lead = (splits.at(-1) ?? 0) - time;
    const result = `Home ${duration(Math.abs(lead))} ${lead > 0 ? "before" : "after"} the autopilot.`;
    const race = isOver
      ? result
      : `You have ${delivered} home; the autopilot (the ring) has ${rival}.`;
    this.#write(".clock", duration(time));
    this.#write(
      ".standing",
      isRacing ? race : `${rival} of ${items} home. An arrow key takes over.`,
    );
    const ghost: Position | undefined = track.findLast(
      ([when]) => when <= time,
    )?.[1];
    this.atlas.mark(".ghost", isRacing ? ghost : undefined);
    this.atlas.mark(".child", [room, [x, y]]);
    this.#showStep(done);
  }

  #showStep(step: number): void {
    if (step === this.#step) return;
    this.#step = step;
    this.atlas.trace(".leg", this.#legs[step]?.[1] ?? []);
    const table = one(this.context.root, ".splits");
    const rows = all(table, "tbody tr");
    for (const [index, row] of rows.entries())
      row.ariaCurrent = index === step ? "step" : null;
    const top = rows[step]?.offsetTop;
    if (top && !table.matches(":hover"))
      table.scrollTop = top - table.clientHeight / 2;
  }
}
