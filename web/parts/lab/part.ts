// The speedrun lab itself, which is never seen. It has the solver, and plays what that finds.
// The `lab-…` parts are its controls and views: web/parts/shared/lab/events.ts joins them to it.

import type { Agi } from "#agi";
import { isLoadFailure } from "../../common/failure.ts";
import type { Machine, Part } from "../../element/machine.ts";
import type { LabRequest } from "../shared/lab/events.ts";
import type { LabOptions, Setup } from "../shared/lab/options.ts";
import { Planner } from "./planner.ts";
import { Run } from "./run.ts";
import { Search } from "./search.ts";
import { startSolver } from "./solver.ts";

interface Lab {
  planner: Planner;
  run: Run;
  search: Search;
}

async function carryOut(
  { planner, run, search }: Lab,
  request: LabRequest,
): Promise<void> {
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
      return planner.showWinner(await search.run());
    case "cancel-search":
      return search.cancel();
    case "anneal":
      return planner.anneal();
  }
}

/** Does some work, and reports its failure, unless it was only called off by a later choice. */
async function attempt(
  machine: Machine,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (problem) {
    if ((problem as Error).name === "AbortError") return;
    machine.report(problem, () => attempt(machine, work));
  }
}

async function open(
  machine: Machine<Agi>,
  setup: Setup,
  run: Run,
): Promise<void> {
  const { events, exhibit, keeping, ended } = machine;
  const solver = await startSolver(setup.game, ended);
  const country = await solver.country();
  // A moment or a kept visit may be opening, which the autopilot must not play over.
  await exhibit.settled();

  const planner = new Planner(machine, setup, solver, country, run);
  const lab = { planner, run, search: new Search(machine, setup.game) };
  events.on("labRequest", (request) =>
    attempt(machine, () => carryOut(lab, request)),
  );
  events.emit("labOpened", country);

  const isUnderWay = (): boolean => "seed" in keeping.notes;
  const rejoin = (): Promise<void> => planner.rejoin(keeping.notes.seed);
  events.on("momentOpened", () => {
    if (isUnderWay()) void attempt(machine, rejoin);
  });
  await attempt(
    machine,
    isUnderWay() ? rejoin : () => planner.showTime(setup.time),
  );
}

/** Opens the lab, and offers to try again if that fails. */
async function start(
  machine: Machine<Agi>,
  setup: Setup,
  run: Run,
): Promise<void> {
  const { events, report } = machine;
  events.emit("labVerdict", { words: "Unrolling the map…" });
  try {
    await open(machine, setup, run);
  } catch (problem) {
    const reload = (): void => {
      report();
      void start(machine, setup, run);
    };
    report(problem, reload);
    // The lab is of no use without its solver, so this stays when the notice is dismissed.
    if (isLoadFailure(problem))
      events.emit("labVerdict", { words: "The solver did not load. ", reload });
  }
}

export const part: Part<Agi, LabOptions> = {
  connect(_root, machine, { lab: setup }) {
    // The exhibit is ready without waiting for the solver, unless it has a script.
    const opening = start(machine, setup, new Run(machine, setup));
    machine.events.emit("preparing", opening);
  },
};
