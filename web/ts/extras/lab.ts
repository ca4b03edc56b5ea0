// The speedrun lab: from a moment to its assignment, its route and its run.

import type * as Agi from "#agi";
import { all, type Context, type Hooks, one } from "../extra.ts";
import { isLoadFailure } from "../failure.ts";
import { Atlas } from "../lab/atlas.ts";
import { anneal } from "../lab/cooling.ts";
import { hire } from "../lab/hire.ts";
import { hand, Run } from "../lab/run.ts";
import { Search } from "../lab/search.ts";
import { duration, type Route, type Setup, type Step } from "../lab/types.ts";

/** About a second's search, for one assignment. */
const STATES = 150_000;

function claim({ cost, optimal, lower_bound }: Route): string {
  const proof = optimal
    ? "proven optimal"
    : `not proven, but nothing beats ${duration(lower_bound)}`;
  return `${duration(cost)}, ${proof} for the surveyed times`;
}

/** An item that comes again later in the order is not delivered yet, but swapped for the next. */
function stepsOf(order: number[]): Step[] {
  const isLast = (index: number): boolean =>
    order.lastIndexOf(order[index] ?? 0) === index;
  return order.flatMap((item, index): Step[] => {
    const taking: Step = {
      do: index === 0 || isLast(index - 1) ? "get" : "swap",
      item,
    };
    return isLast(index) ? [taking, { do: "deliver", item }] : [taking];
  });
}

async function open(context: Context<typeof Agi>): Promise<void> {
  const { root, element, report, ended } = context;
  const setup: Setup = JSON.parse(root.dataset.lab ?? "");
  const solver = await hire(setup.game, ended);
  const atlas = new Atlas(
    one(root, ".map"),
    await solver.country(),
    setup.columns,
  );
  await atlas.paint(solver);
  const run = new Run(context, setup, atlas);
  const [time, seedField] = [
    one<HTMLInputElement>(root, "[name=time]"),
    one<HTMLInputElement>(root, "[name=seed]"),
  ];
  /** By their rooms. A search's routes are better than a moment's work can find. */
  const routes = new Map<string, Route>();
  let shown: { rooms: number[]; route: Route } | undefined;
  let [choice, annealing] = [new AbortController(), new AbortController()];

  const say = (words: string): void =>
    one(root, ".verdict").replaceChildren(words);

  /** Gives a signal that is aborted by the next choice. */
  function chooseAnew(): AbortSignal {
    for (const earlier of [choice, annealing]) earlier.abort();
    choice = new AbortController();
    report();
    return choice.signal;
  }

  async function show(rooms: number[], signal: AbortSignal): Promise<Route> {
    say("Finding the route…");
    const route = routes.get(`${rooms}`) ?? (await solver.solve(rooms, STATES));
    routes.set(`${rooms}`, route);
    const drawing = await solver.draw(rooms, route.steps);
    signal.throwIfAborted();
    shown = { rooms, route };
    atlas.scatter(drawing);
    run.list(route.steps, drawing);
    return route;
  }

  async function showSeed(
    seed: number,
    typed?: string,
    isUnderWay = false,
  ): Promise<void> {
    const signal = chooseAnew();
    const [times, rooms] = await Promise.all([
      solver.times(seed),
      solver.scatter(seed),
    ]);
    signal.throwIfAborted();
    [time.value, seedField.value] = [typed ?? times[0] ?? "", `${seed}`];
    time.title = `The same seed comes at ${times.join(", ")}`;
    if (!rooms)
      return say(
        `Seed ${seed} makes the game read the clock again part-way, so its rooms depend on the computer's speed. Try another moment.`,
      );
    const route = await show(rooms, signal);
    say(`Seed ${seed}: ${claim(route)}.`);
    const flight = await solver.fly(seed, route);
    signal.throwIfAborted();
    const flown = flight.splits.at(-1) ?? 0;
    const excess = (100 * (flown / route.cost - 1)).toFixed(1);
    context.notes.seed = seed;
    await run.fly(seed, flight, isUnderWay);
    say(
      `Seed ${seed}: ${claim(route)}. The autopilot takes ${duration(flown)}, ${excess}% more.`,
    );
  }

  async function showPublished(): Promise<void> {
    const [{ rooms, order }, signal] = [setup.published, chooseAnew()];
    [time.value, seedField.value] = ["", ""];
    const [route, theirs] = await Promise.all([
      show(rooms, signal),
      solver.draw(rooms, stepsOf(order)),
    ]);
    const cost = duration(theirs.legs.at(-1)?.[0] ?? 0);
    say(
      `The published run's assignment, priced on our map. Its own route takes ${cost}; ours, drawn here, takes ${claim(route)}. It has no seed in our game, so it cannot be played.`,
    );
  }

  async function showTyped(field: EventTarget | null): Promise<void> {
    if (field !== seedField)
      return showSeed(await solver.seedAt(time.value), time.value.trim());
    const seed = seedField.value.trim();
    if (/^\d+$/.test(seed) && Number(seed) < 65_536)
      return showSeed(Number(seed));
    throw new Error("a seed is a whole number from 0 to 65535");
  }

  const attempt = (
    work: Promise<unknown>,
    retry?: () => void,
  ): Promise<unknown> =>
    work.catch(
      (problem: unknown) =>
        (problem as Error).name === "AbortError" || report(problem, retry),
    );
  const search = new Search(root, setup.game, (seed) =>
    attempt(showSeed(seed)),
  );
  ended.addEventListener("abort", () => search.cancel());

  const actions: Record<string, () => Promise<unknown>> = {
    published: showPublished,
    now(): Promise<void> {
      const now = new Date();
      time.value = `${now.toTimeString().slice(0, 8)}.${`${now.getMilliseconds()}`.padStart(3, "0").slice(0, 2)}`;
      return showTyped(time);
    },
    watch: () => run.watch(0).then(() => element.play()),
    race: () => run.race(),
    cancel: async () => search.cancel(),
    async search(): Promise<void> {
      const { ranked, leaders } = await search.run();
      for (const [rooms, route] of leaders) routes.set(`${rooms}`, route);
      await showSeed(ranked[0]?.[0] ?? 0);
    },
    async anneal(): Promise<void> {
      annealing.abort();
      annealing = new AbortController();
      if (shown) await anneal(root, solver, atlas, shown, annealing.signal);
    },
  };
  for (const [name, action] of Object.entries(actions)) {
    const act = (): Promise<unknown> => attempt(action(), act);
    one(root, `button[name=${name}]`).addEventListener("click", act);
  }
  let edited: EventTarget | null = time;
  for (const field of [time, seedField]) {
    field.addEventListener("input", () => {
      edited = field;
    });
  }
  one(root, "form").addEventListener("submit", () =>
    attempt(showTyped(edited)),
  );
  for (const button of all<HTMLButtonElement>(root, "button:disabled"))
    button.disabled = false;
  const rejoin = (): Promise<unknown> =>
    attempt(showSeed(Number(context.notes.seed) & 0xffff, undefined, true));
  root.addEventListener("notes", () => "seed" in context.notes && rejoin());
  await ("seed" in context.notes ? rejoin() : attempt(showTyped(time)));
}

async function start(context: Context<typeof Agi>): Promise<void> {
  const verdict = one(context.root, ".verdict");
  const waiting = verdict.textContent;
  try {
    await open(context);
  } catch (problem) {
    const retry = (): void => {
      context.report();
      verdict.textContent = waiting;
      void start(context);
    };
    context.report(problem, retry);
    if (!isLoadFailure(problem)) return;
    // The lab is of no use without it, so this stays when the notice is dismissed.
    const button = Object.assign(document.createElement("button"), {
      textContent: "Load it",
    });
    button.addEventListener("click", retry);
    verdict.replaceChildren("The solver did not load. ", button);
  }
}

export function connect(context: Context<typeof Agi>): Hooks {
  // A race that is resumed goes on at the real speed, even before the solver has come.
  context.root.addEventListener("notes", () => {
    if (!context.exhibit.isReplaying()) hand(context.root, true);
  });
  one(context.root, "form").addEventListener("submit", (event) =>
    event.preventDefault(),
  );
  void start(context);
  return {};
}
