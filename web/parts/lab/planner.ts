// From a time of day to its seed, its assignment, its route and the autopilot's run of that.

import type { Country, Outcome, Route, Step } from "#lab";
import type { Machine } from "../../element/machine.ts";
import type { Setup } from "../shared/lab/options.ts";
import { duration } from "../shared/lab/words.ts";
import { anneal } from "./annealing.ts";
import type { Run } from "./run.ts";
import type { Solver } from "./solver.ts";

/** About a second's search, for one assignment. */
const STATES = 150_000;
const LAST_SEED = 0xffff;

/** An assignment, with the best route that is known for it. */
interface Plan {
  rooms: Uint8Array;
  route: Route;
}

function claim({ cost, isOptimal, lowerBound }: Route): string {
  const proof = isOptimal
    ? "proven optimal"
    : `not proven, but nothing beats ${duration(lowerBound)}`;
  return `${duration(cost)}, ${proof} for the surveyed times`;
}

/** An item that comes again later in the order is not delivered yet, but swapped for the next. */
function stepsOf(order: number[]): Step[] {
  const steps: Step[] = [];
  let isHolding = false;
  for (const [index, item] of order.entries()) {
    steps.push(isHolding ? { do: "swap", item } : { do: "get", item });
    isHolding = order.includes(item, index + 1);
    if (!isHolding) steps.push({ do: "deliver", item });
  }
  return steps;
}

export class Planner {
  /** By their rooms. A search's routes are better than a second's work can find. */
  readonly #routes = new Map<string, Route>();
  #shown: Plan | undefined;
  #choice = new AbortController();
  #annealing = new AbortController();

  constructor(
    readonly machine: Machine,
    readonly setup: Setup,
    readonly solver: Solver,
    readonly country: Country,
    readonly run: Run,
  ) {}

  async showTime(time: string): Promise<void> {
    const seed = await this.solver.seedAt(time);
    await this.#showSeed(seed, { time: time.trim() });
  }

  async showTypedSeed(text: string): Promise<void> {
    const isSeed = /^\d+$/.test(text.trim()) && Number(text) <= LAST_SEED;
    if (!isSeed)
      throw new Error(`a seed is a whole number from 0 to ${LAST_SEED}`);
    await this.#showSeed(Number(text));
  }

  /** A moment has put the game in the midst of a run. Its note of the seed may hold anything. */
  rejoin(seed: unknown): Promise<void> {
    return this.#showSeed(Number(seed) & LAST_SEED, { isUnderWay: true });
  }

  showWinner({ ranked, leaders }: Outcome): Promise<void> {
    for (const { rooms, route } of leaders)
      this.#routes.set(rooms.join(), route);
    return this.#showSeed(ranked[0]?.seed ?? 0);
  }

  async showPublished(): Promise<void> {
    const calledOff = this.#chooseAnew();
    const { published } = this.setup;
    const rooms = Uint8Array.from(published.rooms);
    this.machine.events.emit("labBeginning", undefined);
    const theirs = await this.solver.draw(rooms, stepsOf(published.order));
    calledOff.throwIfAborted();
    const { route } = await this.#showAssignment(rooms, calledOff);
    const cost = duration(theirs.legs.at(-1)?.predicted ?? 0);
    this.#say(
      `The published run's assignment, priced on our map. Its own route takes ${cost}; ours, drawn here, takes ${claim(route)}. It has no seed in our game, so it cannot be played.`,
    );
  }

  /** Sets the annealer to work on the assignment that is shown. */
  async anneal(): Promise<void> {
    this.#annealing.abort();
    this.#annealing = new AbortController();
    if (!this.#shown) return;
    await anneal(
      this.machine.events,
      this.solver,
      this.#shown,
      this.#annealing.signal,
    );
  }

  #say(words: string): void {
    this.machine.events.emit("labVerdict", { words });
  }

  /** Calls off the work on the last choice. Gives a signal that the next one will abort. */
  #chooseAnew(): AbortSignal {
    this.#choice.abort();
    this.#annealing.abort();
    this.#choice = new AbortController();
    this.machine.report();
    return this.#choice.signal;
  }

  async #showAssignment(
    rooms: Uint8Array,
    calledOff: AbortSignal,
  ): Promise<Plan> {
    this.#say("Finding the route…");
    const route =
      this.#routes.get(rooms.join()) ??
      (await this.solver.solve(rooms, STATES));
    this.#routes.set(rooms.join(), route);
    const drawing = await this.solver.draw(rooms, route.steps);
    calledOff.throwIfAborted();
    this.#shown = { rooms, route };
    this.run.forget();
    this.machine.events.emit("labRoute", drawing);
    return this.#shown;
  }

  async #showSeed(
    seed: number,
    how: { time?: string; isUnderWay?: boolean } = {},
  ): Promise<void> {
    const { machine, solver, country, run } = this;
    const calledOff = this.#chooseAnew();
    const times = await solver.times(seed);
    const rooms = await solver.scatter(seed);
    calledOff.throwIfAborted();
    machine.events.emit("labBeginning", {
      seed,
      time: how.time ?? times[0] ?? "",
      times,
    });
    if (!rooms) {
      this.#say(
        `Seed ${seed} makes the game read the clock again part-way, so its rooms depend on the computer's speed. Try another moment.`,
      );
      return;
    }

    const { route } = await this.#showAssignment(rooms, calledOff);
    const verdict = `Seed ${seed}: ${claim(route)}.`;
    this.#say(verdict);

    const flight = await solver.fly(seed, route);
    calledOff.throwIfAborted();
    machine.keeping.notes.seed = seed;
    run.follow({ seed, country, steps: route.steps, flight });
    if (!how.isUnderWay) await run.watch(0);
    calledOff.throwIfAborted();
    const flown = flight.splits.at(-1) ?? 0;
    const excess = (100 * (flown / route.cost - 1)).toFixed(1);
    this.#say(
      `${verdict} The autopilot takes ${duration(flown)}, ${excess}% more.`,
    );
  }
}
