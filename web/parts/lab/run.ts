// The game on the screen: starts the autopilot or a race, and tells how either is getting on.

import type { Agi } from "#agi";
import type { Country, Flight, Step } from "#lab";
import type { Machine } from "../../element/machine.ts";
import type { Setup } from "../shared/lab/options.ts";

/** A seed, with the autopilot's run of its route. */
export interface Course {
  seed: number;
  country: Country;
  steps: Step[];
  flight: Flight;
}

/** A visitor plays at the real speed. */
const RACING_SPEED = 1;

export class Run {
  #course: Course | undefined;
  #isRacing = false;
  /** The machine's own time at the child's first pace, in milliseconds. */
  #began = 0;
  /** The time on the clock when the last item came home. */
  #finish: number | undefined;
  #step: number | undefined;

  constructor(
    readonly machine: Machine<Agi>,
    readonly setup: Setup,
  ) {
    const { events, host } = machine;
    events.on("frame", () => this.#tellProgress());
    events.on("changed", () => this.#tellProgress());
    // A race that is resumed goes on at the real speed, even before the solver has come.
    events.follow("momentOpened", () => {
      if (!host.isReplaying()) this.#setRacing(true);
    });
  }

  /** Another route has been chosen. There is nothing to watch or to race until `follow`. */
  forget(): void {
    this.#course = undefined;
    this.machine.events.emit("labSplits", undefined);
    this.machine.events.emit("labProgress", undefined);
  }

  /** Measures the game against this course from now on. */
  follow(course: Course): void {
    this.#course = course;
    this.#startClock(course.flight.began);
    this.machine.events.emit("labSplits", course.flight.splits);
  }

  /** Has the autopilot play on from the start of a step. If it has no run, the step is only shown. */
  async watch(step: number): Promise<void> {
    const { events, files, player } = this.machine;
    if (!this.#course) {
      events.emit("labStep", step);
      return;
    }
    const { recording, began, splits } = this.#course.flight;
    await files.load(recording);
    this.#startClock(began);
    this.#setRacing(false);
    const milliseconds = began + (splits[step - 1] ?? 0);
    await player.command(`run ${milliseconds / 1000}`);
    this.#tellProgress();
  }

  /** Begins the same game for the visitor to play. */
  async race(): Promise<void> {
    if (!this.#course) return;
    const { events, player } = this.machine;
    const script = this.setup.race.replace("SEED", String(this.#course.seed));
    events.emit("leaving");
    events.emit("restarted");
    for (const line of script.split("\n")) await player.command(line);
    this.#startClock(this.#now());
    this.#setRacing(true);
    // This also scrolls the screen into view.
    player.screen?.focus();
    player.play();
  }

  #now(): number {
    return this.machine.host.status().elapsed / 1000;
  }

  /** `name` is as `examine` takes it, such as `v0`. */
  #variable(name: string): number {
    return this.machine.hardware.variable(Number(name.slice(1)));
  }

  #startClock(began: number): void {
    this.#began = began;
    this.#finish = undefined;
    this.#step = undefined;
  }

  #setRacing(isRacing: boolean): void {
    if (isRacing === this.#isRacing) return;
    const { events, exhibit, host } = this.machine;
    this.#isRacing = isRacing;
    host.setSpeed(isRacing ? RACING_SPEED : exhibit.description.settings.speed);
    events.emit("labRacing", isRacing);
  }

  /** The clock stops at the finish, and goes on again if the game is rewound. */
  #readClock(isOver: boolean, autopilotsFinish: number): number {
    const elapsed = this.#now() - this.#began;
    if (isOver) this.#finish ??= this.#isRacing ? elapsed : autopilotsFinish;
    else this.#finish = undefined;
    return this.#finish ?? elapsed;
  }

  #tellProgress(): void {
    if (!this.#course) return;
    const { events, hardware, host } = this.machine;
    const { country, steps, flight } = this.#course;
    const room = this.#variable(this.setup.room);
    const delivered = this.#variable(this.setup.delivered);
    const items = country.items.length;
    // The game ends in a room that is not on the map.
    const isOver =
      delivered === items &&
      !country.rooms.some(({ number }) => number === room);
    const hasTakenOver = !host.isReplaying() && !isOver;
    if (hasTakenOver) this.#setRacing(true);

    const finish = flight.splits.at(-1) ?? 0;
    const time = this.#readClock(isOver, finish);
    const stepsDone = flight.splits.filter((split) => split <= time).length;
    const autopilot = {
      delivered: steps
        .slice(0, stepsDone)
        .filter((step) => step.do === "deliver").length,
      at: flight.track.findLast((point) => point.time <= time)?.at,
      finish,
    };
    const child = { room, ...hardware.ego() };
    events.emit("labProgress", {
      time,
      isOver,
      items,
      delivered,
      child,
      autopilot,
    });
    if (stepsDone !== this.#step) events.emit("labStep", stepsDone);
    this.#step = stepsDone;
  }
}
