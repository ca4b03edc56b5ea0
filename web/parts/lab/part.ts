// The speedrun lab itself, which is never seen. It has the solver, and plays what that finds.
// The `lab-…` parts are its controls and views: web/parts/shared/lab/events.ts joins them to it.

import type { Agi } from "#agi";
import { isLoadFailure } from "../../common/failure.ts";
import type { Machine, Part } from "../../element/machine.ts";
import type { LabRequest } from "../shared/lab/events.ts";
import type { LabOptions, Setup } from "../shared/lab/options.ts";
import { KeptSearch } from "./kept-search.ts";
import { paintRooms } from "./pictures.ts";
import { Planner } from "./planner.ts";
import { fetchPrepared } from "./prepared.ts";
import { Run } from "./run.ts";
import { Search } from "./search.ts";
import { gameIn, solverOnDemand } from "./solver.ts";

interface Lab {
  planner: Planner;
  run: Run;
  search: Search;
}

/** Searches, if that has not been done, and starts at the winner. A race that began meanwhile goes on. */
async function showLuckiest({ planner, run, search }: Lab): Promise<void> {
  const racesBefore = run.races;
  const { bars } = await search.run();
  const [best] = bars;
  if (best && run.races === racesBefore) await planner.showSeed(best.seed);
}

async function carryOut(lab: Lab, request: LabRequest): Promise<void> {
  const { planner, run, search } = lab;
  switch (request.do) {
    case "show-time":
      return planner.showTime(request.time);
    case "show-seed":
      return planner.showTypedSeed(request.seed);
    case "show-published":
      return planner.showPublished();
    case "watch":
      return run.watch(request.fromStep);
    case "race":
      return run.race();
    case "search":
      return showLuckiest(lab);
    case "stop-search":
      return search.stop();
    case "anneal":
      return planner.anneal();
    case "prove":
      return planner.prove();
  }
}

/** The script's verb. A reader's later choice may call it off. */
async function plan(planner: Planner, start: string): Promise<void> {
  if (!start)
    throw new Error("write plan TIME or plan SEED, such as plan 3:40:18.02");
  const isTime = start.includes(":");
  try {
    await (isTime ? planner.showTime(start) : planner.showTypedSeed(start));
  } catch (problem) {
    if ((problem as Error).name !== "AbortError") throw problem;
  }
}

/** Does some work, and reports its failure, unless it was only called off by a later choice. */
async function attempt(
  machine: Machine,
  work: () => Promise<unknown>,
): Promise<void> {
  const { events, report } = machine;
  try {
    await work();
  } catch (problem) {
    if ((problem as Error).name === "AbortError") return;
    const reload = (): void => {
      report();
      void attempt(machine, work);
    };
    report(problem, reload);
    // The lab is of no use without a start, so this stays when the notice is dismissed.
    if (isLoadFailure(problem) && !events.latest("labBeginning"))
      events.emit("labVerdict", { words: "The lab did not load. ", reload });
  }
}

async function open(
  machine: Machine<Agi>,
  setup: Setup,
  run: Run,
): Promise<void> {
  const { events, exhibit, keeping, module } = machine;
  events.emit("labVerdict", { words: "Unrolling the map…" });
  const game = gameIn(machine, setup.game);
  const gameHash = module.sha256(game);
  const prepared = await fetchPrepared(exhibit.name, gameHash);
  const { country, surveyHash } = prepared;
  const pictures = await paintRooms(machine, game, country);
  // A moment or a kept visit may be opening, which the autopilot must not play over.
  await exhibit.settled();

  const solver = solverOnDemand(machine, setup.game);
  const planner = new Planner(machine, setup, solver, prepared, run);
  const kept = await KeptSearch.open(machine, [gameHash, surveyHash]);
  const search = new Search(machine, kept, planner);
  await search.recall();
  const lab = { planner, run, search };
  events.on("labRequest", (request) =>
    attempt(machine, () => carryOut(lab, request)),
  );
  events.emit("planner", (start) => plan(planner, start));
  events.emit("labOpened", { ...country, pictures });

  const isUnderWay = (): boolean => "seed" in keeping.notes;
  const rejoin = (): Promise<void> => planner.rejoin(keeping.notes.seed);
  events.on("momentOpened", () => {
    if (isUnderWay()) void attempt(machine, rejoin);
  });

  const winner = search.outcome?.bars[0];
  function showFirst(): Promise<void> {
    if (isUnderWay()) return rejoin();
    return winner
      ? planner.showSeed(winner.seed)
      : planner.showTime(setup.time);
  }
  // A search that the last page left unfinished is made again.
  if (kept.wasUnderWay)
    void attempt(
      machine,
      isUnderWay() ? () => search.run() : () => showLuckiest(lab),
    );
  await attempt(machine, showFirst);
}

export const part: Part<Agi, LabOptions> = {
  connect(_root, machine, { lab: setup }) {
    // The exhibit is ready without waiting for the lab, unless it has a script.
    const run = new Run(machine, setup);
    const opening = attempt(machine, () => open(machine, setup, run));
    machine.events.emit("preparing", opening);
  },
};
