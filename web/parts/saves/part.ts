// An AGI game's saves. The machine holds them by itself; with `remember`, this keeps them too.
// They belong to the game, and are listed in every build of it. The part is never seen.

import type { Agi, SaveNews } from "#agi";
import { inMuseum } from "../../common/address.ts";
import { fetchBytes } from "../../common/fetching.ts";
import { once } from "../../common/once.ts";
import {
  familyOf,
  fetchCatalogue,
  type Released,
} from "../../common/released.ts";
import { whileBusy } from "../../element/busy.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { describeSave } from "../../store/saved-game.ts";
import { perMachine } from "../shared/per-machine.ts";
import { SaveSlots } from "./slots.ts";

/** Starts a save in the build of the game that made it. */
async function resume(
  { files, hardware }: Machine<Agi>,
  save: Uint8Array,
): Promise<void> {
  const game = await files.find(describeSave(save).build);
  files.replace(() => hardware.resumeSave(game, save));
}

function resumeOrReport(machine: Machine<Agi>, save: Uint8Array): void {
  whileBusy(machine, () => resume(machine, save)).catch((problem: unknown) =>
    machine.report(problem, () => resumeOrReport(machine, save)),
  );
}

/** A new game is played on today's build, though the last one was on an earlier. */
async function catchUp(
  machine: Machine<Agi>,
  catalogue: Released[],
): Promise<void> {
  const { hardware, files } = machine;
  const build = hardware.gameId() ?? "";
  const family = familyOf(catalogue, build);
  const current = catalogue.find(
    ({ name, isCurrent }) => name === family && isCurrent,
  );
  if (!current || current.sha256 === build) return;
  await whileBusy(machine, async () =>
    files.load(await fetchBytes(inMuseum(current.file))),
  );
}

/** Calls `hear` with each thing that the game does with its saves, including any from before now. */
function followNews(
  { hardware, events }: Machine<Agi>,
  hear: (news: SaveNews) => void,
): void {
  function take(): void {
    for (const news of hardware.takeSaveNews()) hear(news);
  }

  for (const kind of ["frame", "changed", "commanded"] as const)
    events.on(kind, take);
  take();
}

function holdForTheVisit(machine: Machine<Agi>): void {
  followNews(machine, (news) => {
    if (news.kind === "saved")
      machine.events.emit("saved", "Saved, until you leave this page.");
    if (news.kind === "wanted") resumeOrReport(machine, news.save);
  });
}

async function keep(machine: Machine<Agi>): Promise<void> {
  const { events, keeping, report, ended } = machine;
  const [keeper, catalogue] = await Promise.all([
    keeping.keeper(),
    fetchCatalogue(),
  ]);
  ended.throwIfAborted();
  const slots = new SaveSlots(machine, keeper.store, catalogue);

  followNews(machine, (news) => {
    if (news.kind === "saved")
      void slots.saved(news.slot, news.bytes, news.wasSeen);
    else if (news.kind === "wanted") resumeOrReport(machine, news.save);
    else if (!news.isNewGame) events.emit("landmark");
    else {
      keeper.turnOver();
      catchUp(machine, catalogue).catch(report);
    }
  });
  events.on("restarted", () => catchUp(machine, catalogue).catch(report));
  events.on("loaded", () => slots.forget());
  events.on("momentOpened", () => slots.moveLinksSaves());
  keeper.store.onChange(() => slots.fill(), ended);
  await slots.fill();
}

/** Gives a function that looks after the saves. If that fails, the next call tries again. */
const guardianOf = perMachine((machine: Machine<Agi>) => {
  machine.files.handlers.push({
    async start(bytes) {
      const isSave = machine.module.kindOf(bytes) === "save";
      if (isSave) await resume(machine, bytes);
      return isSave;
    },
  });
  return once(async () => {
    if (machine.keeping.remembers) await keep(machine);
    else holdForTheVisit(machine);
  });
});

export const part: Part<Agi> = {
  connect: (_, machine) => guardianOf(machine)(),
};
