// From a time of day to its seed, its assignment, its route and the autopilot's run of that.

import type { Country, Drawing, Flight, Leader, Route, Step } from "#lab";
import type { Machine } from "../../element/machine.ts";
import type { Beginning, Plan } from "../shared/lab/events.ts";
import type { Setup } from "../shared/lab/options.ts";
import { duration } from "../shared/lab/words.ts";
import { anneal } from "./annealing.ts";
import type { Prepared, PreparedStart } from "./prepared.ts";
import { prove } from "./proving.ts";
import type { Run } from "./run.ts";
import type { Solver } from "./solver.ts";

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
  /** The start that needs no solver. */
  readonly #prepared: PreparedStart | undefined;
  readonly country: Country;
  /** How many starts have been asked for. */
  #requests = 0;
  #shown: Solved | undefined;
  #choice = new AbortController();
  #annealing = new AbortController();
  #proving = new AbortController();

  constructor(
    readonly machine: Machine,
    readonly setup: Setup,
    readonly solver: () => Promise<Solver>,
    { country, start }: Prepared,
    readonly run: Run,
  ) {
    this.country = country;
    this.#prepared = start;
    if (start) this.#routes.set(start.rooms.join(), start.route);
    for (const kind of ["frame", "changed"] as const)
      machine.events.on(kind, () => {
        if (run.isMeasured && run.isOtherGame) this.#standAside();
      });
  }

  async showTime(time: string, how: How = {}): Promise<void> {
    const request = ++this.#requests;
    const prepared = this.#prepared;
    const seed =
      prepared?.time === time
        ? prepared.seed
        : await (await this.solver()).seedAt(time);
    // The solver may have been so long in coming that another start has been chosen since.
    if (request !== this.#requests) return;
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
    const { machine, country, run } = this;
    const calledOff = this.#chooseAnew();
    const openingsBefore = run.openings;
    // The last start's figures are not true of a game that has been opened.
    if (how.isUnderWay) this.#begin(undefined);
    const { times, rooms } = await this.#scatter(seed);
    const theirs =
      rooms &&
      how.publishedSteps &&
      (await (await this.solver()).draw(rooms, how.publishedSteps));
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

    const { route, errands } = await this.#showAssignment(rooms, calledOff);
    const verdict = theirs
      ? comparison(theirs, route)
      : `start at ${time}, and ${claim(route)}`;
    this.#say(`Seed ${seed}: ${verdict}.`);
    const flight = await this.#fly(seed, route);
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
    const { signal } = this.#annealing;
    const solver = await this.solver();
    if (!this.#shown || signal.aborted) return;
    await anneal(this.machine.events, solver, this.#shown, signal);
  }

  /** Has the solver show its work on the assignment that is shown. */
  async prove(): Promise<void> {
    this.#proving.abort();
    this.#proving = new AbortController();
    const { signal } = this.#proving;
    const solver = await this.solver();
    if (!this.#shown || signal.aborted) return;
    await prove(this.machine.events, solver, this.#shown.rooms, signal);
  }

  #say(words: string): void {
    this.machine.events.emit("labVerdict", { words });
  }

  /** No map or time of the lab's is true of another game, so that is left to play with none. */
  #standAside(): void {
    this.#requests++;
    this.#choice.abort();
    this.#begin(undefined);
    this.#say(
      "That was another version of the game. Choose a start to see today's.",
    );
  }

  /** Calls off the work on the last choice. Gives a signal that the next one will abort. */
  #chooseAnew(): AbortSignal {
    this.#requests++;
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

  /** A seed that reads the clock again has no `rooms`. */
  async #scatter(
    seed: number,
  ): Promise<{ times: string[]; rooms: Uint8Array | undefined }> {
    if (this.#prepared?.seed === seed) return this.#prepared;
    const solver = await this.solver();
    const times = await solver.times(seed);
    return { times, rooms: await solver.scatter(seed) };
  }

  async #draw(rooms: Uint8Array, route: Route): Promise<Drawing> {
    if (this.#prepared?.route === route) return this.#prepared.drawing;
    return (await this.solver()).draw(rooms, route.steps);
  }

  async #fly(seed: number, route: Route): Promise<Flight> {
    const prepared = this.#prepared;
    if (prepared?.seed === seed && prepared.route === route)
      return prepared.flight;
    return (await this.solver()).fly(seed, route);
  }

  async #showAssignment(
    rooms: Uint8Array,
    calledOff: AbortSignal,
  ): Promise<Plan> {
    const route =
      this.#routes.get(rooms.join()) ??
      (await (await this.solver()).solve(rooms));
    if (!this.#routes.has(rooms.join())) this.#routes.set(rooms.join(), route);
    const drawing = await this.#draw(rooms, route);
    calledOff.throwIfAborted();
    this.#shown = { rooms, route };
    const plan = { ...drawing, route };
    this.machine.events.emit("labPlan", plan);
    return plan;
  }
}
