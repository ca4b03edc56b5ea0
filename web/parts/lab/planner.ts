// From a time of day to its seed, its assignment, its route and the autopilot's run of that.

import type { Country, Drawing, Leader, Route, Step } from "#lab";
import type { Machine } from "../../element/machine.ts";
import type { Beginning, Plan } from "../shared/lab/events.ts";
import type { Setup } from "../shared/lab/options.ts";
import { duration } from "../shared/lab/words.ts";
import { anneal } from "./annealing.ts";
import { prove } from "./proving.ts";
import type { Run } from "./run.ts";
import type { Solver } from "./solver.ts";

/** About a second's search, for one assignment. */
const STATES = 150_000;

/** An assignment, with the best route that is known for it. */
interface Solved {
  rooms: Uint8Array;
  route: Route;
}

interface How {
  /** The game is in the midst of that seed's run, and is to go on. */
  isUnderWay?: boolean;
  /** The published run's route, to be timed beside ours. */
  publishedSteps?: Step[];
}

function comparison(theirs: Drawing, ours: Route): string {
  const cost = duration(theirs.legs.at(-1)?.predicted ?? 0);
  return `the published route takes ${cost} here, and ours ${duration(ours.cost)}`;
}

function claim({ cost, isOptimal }: Route): string {
  const game = isOptimal ? "a perfect game" : "the best game found";
  return `${game} takes ${duration(cost)}`;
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
  /** By seed: the time of day by which the visitor last chose it. */
  readonly #times = new Map<number, string>();
  #shown: Solved | undefined;
  #choice = new AbortController();
  #annealing = new AbortController();
  #proving = new AbortController();

  constructor(
    readonly machine: Machine,
    readonly setup: Setup,
    readonly solver: Solver,
    readonly country: Country,
    readonly run: Run,
  ) {
    for (const kind of ["frame", "changed"] as const)
      machine.events.on(kind, () => {
        if (run.isMeasured && run.isOtherGame) this.#standAside();
      });
  }

  async showTime(time: string, how: How = {}): Promise<void> {
    const seed = await this.solver.seedAt(time);
    this.#times.set(seed, time.trim());
    await this.showSeed(seed, how);
  }

  async showTypedSeed(text: string): Promise<void> {
    const { seeds } = this.country;
    const isSeed = /^\d+$/.test(text.trim()) && Number(text) < seeds;
    if (!isSeed)
      throw new Error(`a seed is a whole number from 0 to ${seeds - 1}`);
    await this.showSeed(Number(text));
  }

  /** A moment has put the game in the midst of a run. Its note of the seed may hold anything. */
  async rejoin(seed: unknown): Promise<void> {
    if (this.run.isOtherGame) return this.#standAside();
    const lastSeed = this.country.seeds - 1;
    const noted = typeof seed === "number" ? seed : 0;
    return this.showSeed(noted & lastSeed, { isUnderWay: true });
  }

  /** Takes a search's routes, so that its quickest starts have the times that it gave them. */
  learn(leaders: Leader[]): void {
    for (const { rooms, route } of leaders)
      this.#routes.set(rooms.join(), route);
  }

  showPublished(): Promise<void> {
    const { time, order } = this.setup.published;
    return this.showTime(time, { publishedSteps: stepsOf(order) });
  }

  async showSeed(seed: number, how: How = {}): Promise<void> {
    const { machine, solver, country, run } = this;
    const calledOff = this.#chooseAnew();
    const openingsBefore = run.openings;
    const times = await solver.times(seed);
    const rooms = await solver.scatter(seed);
    calledOff.throwIfAborted();
    const time = this.#times.get(seed) ?? times[0] ?? "";
    this.#begin({ seed, time, times });
    this.#say("Finding the best way round…");
    if (!rooms) {
      this.#say(
        `Seed ${seed} reads the clock again, so its map cannot be known.`,
      );
      if (!how.isUnderWay) await run.abandon();
      return;
    }

    const theirs =
      how.publishedSteps && (await solver.draw(rooms, how.publishedSteps));
    const { route, errands } = await this.#showAssignment(rooms, calledOff);
    const verdict = theirs
      ? comparison(theirs, route)
      : `start at ${time}, and ${claim(route)}`;
    this.#say(`Seed ${seed}: ${verdict}.`);
    const flight = await solver.fly(seed, route);
    calledOff.throwIfAborted();
    run.follow({ country, steps: route.steps, errands, flight });
    // The autopilot does not play over what has been opened while it was getting ready.
    if (how.isUnderWay || run.openings > openingsBefore) return run.rejoin();
    machine.keeping.notes.seed = seed;
    await run.watch(0);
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

  /** Has the solver show its work on the assignment that is shown. */
  async prove(): Promise<void> {
    this.#proving.abort();
    this.#proving = new AbortController();
    if (!this.#shown) return;
    await prove(
      this.machine.events,
      this.solver,
      this.#shown.rooms,
      this.#proving.signal,
    );
  }

  #say(words: string): void {
    this.machine.events.emit("labVerdict", { words });
  }

  /** No map or time of the lab's is true of another game, so that is left to play with none. */
  #standAside(): void {
    this.#choice.abort();
    this.#begin(undefined);
    this.#say(
      "That was another version of the game. Choose a start to see today's.",
    );
  }

  /** Calls off the work on the last choice. Gives a signal that the next one will abort. */
  #chooseAnew(): AbortSignal {
    this.#choice.abort();
    this.#choice = new AbortController();
    this.machine.report();
    return this.#choice.signal;
  }

  /** Takes down all that was shown of the last start, so that no two figures are of different ones. */
  #begin(beginning: Beginning | undefined): void {
    const { events } = this.machine;
    this.#annealing.abort();
    this.#proving.abort();
    this.#shown = undefined;
    this.run.forget();
    events.emit("labPicked");
    events.emit("labPlan");
    events.emit("labAnnealing");
    events.emit("labProof");
    events.emit("labBeginning", beginning);
  }

  async #showAssignment(
    rooms: Uint8Array,
    calledOff: AbortSignal,
  ): Promise<Plan> {
    const route =
      this.#routes.get(rooms.join()) ??
      (await this.solver.solve(rooms, STATES));
    if (!this.#routes.has(rooms.join())) this.#routes.set(rooms.join(), route);
    const drawing = await this.solver.draw(rooms, route.steps);
    calledOff.throwIfAborted();
    this.#shown = { rooms, route };
    const plan = { ...drawing, route };
    this.machine.events.emit("labPlan", plan);
    return plan;
  }
}
