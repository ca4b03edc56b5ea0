// The workbench: edit, assemble, debug and profile the program that is running.
//
// `Library` has the programs, `Listing` has one of them open in the editor, and `Runner` puts that
// into the machine. `Debugger` asks web/workbench about the machine's past. `PageSource` has the source
// inside the tag. This file joins them.

import type * as BenchModule from "#workbench";
import { one } from "../../common/dom.ts";
import { once } from "../../common/once.ts";
import { loadWasm } from "../../common/scripts.ts";
import { nextTurn } from "../../common/turns.ts";
import type { Desk, Tools } from "../../element/desk.ts";
import { type Actions, addPanel } from "../../element/panel.ts";
import { sourceIn } from "../../element/source.ts";
import type { Work } from "../../store/work.ts";
import { Agreement } from "./agreement.ts";
import type { Bench } from "./bench.ts";
import { connectCommandLine } from "./command-line.ts";
import { Debugger } from "./debugger.ts";
import { debuggingActions, watchMachine } from "./debugging.ts";
import { connectDots } from "./dots.ts";
import { Figures } from "./figures.ts";
import { connectPicker, downloadSource, downloadTape } from "./files.ts";
import { Follower } from "./following.ts";
import { PLAIN_SWITCHES } from "./lesson.ts";
import { Library } from "./library.ts";
import { Listing } from "./listing.ts";
import markup from "./markup.html";
import { type BenchMachine, type LessonOptions, optionsOf } from "./options.ts";
import { PageSource } from "./page-source.ts";
import { followWidth, showBench } from "./placing.ts";
import { showProfile } from "./profile.ts";
import { Runner } from "./runner.ts";

const loadModule = once(() => loadWasm<typeof BenchModule>("workbench"));

function programActions(bench: Bench, runner: Runner): Actions {
  const { library, listing, stops } = bench;
  return {
    run: () => runner.run(),
    profile: () => showProfile(bench),
    revert: () => listing.revert(),
    newer: () =>
      listing.choose(
        library.current(listing.program.edition?.tape),
        listing.file,
      ),
    source: () => downloadSource(bench),
    tape: () => downloadTape(bench),
    disassemble: () => listing.choose(library.addDisassembly(stops.look())),
  };
}

function lessonActions(
  { machine, library, listing }: Bench,
  runner: Runner,
  lesson: LessonOptions,
): Actions {
  function run(file: string, senseSwitches: string): Promise<void> {
    listing.choose(library.current(lesson.tape), file);
    return runner.run(senseSwitches);
  }
  return {
    plain: () => run(lesson.plain, PLAIN_SWITCHES),
    tuned: () => run(lesson.tuned, lesson.switch),
    flicker: () => machine.hardware.setFlicker(!machine.hardware.hasFlicker()),
  };
}

function openKept(bench: Bench, figures: Figures, work: Work): void {
  const { library, listing } = bench;
  const program = library.keptAs(work);
  if (!program)
    throw new Error(`“${work.name}” would not open, and has been left alone`);
  const [firstEdited] = Object.keys(program.edits);
  listing.choose(program, firstEdited);
  showBench(bench);
  figures.show();
}

/** Puts the panel on the desk. Its buttons do whatever `actions` holds when they are pressed. */
async function setUp(
  machine: BenchMachine,
  desk: Desk,
  actions: Actions,
): Promise<Bench> {
  const module = await loadModule();
  const library = await Library.open(machine, module);
  await nextTurn();
  machine.ended.throwIfAborted();

  const panel = addPanel(machine, desk, markup, actions);
  const replayer = new module.Workbench();
  const stops = new Debugger(machine, replayer);
  const agreement = new Agreement(panel, machine.events);
  const run = (): void => one(panel, "[name=run]").click();
  const listing = new Listing(panel, library, stops, agreement, run);
  machine.ended.addEventListener("abort", () => {
    listing.end();
    replayer.free();
  });
  return { machine, desk, module, panel, library, listing, stops, agreement };
}

export async function connect(
  machine: BenchMachine,
  desk: Desk,
): Promise<Tools["workbench"]> {
  const { sources, lesson } = optionsOf(machine);
  if (sources.length === 0)
    throw new Error("the workbench is for the TX-0 and the PDP-1");

  const actions: Actions = {};
  const bench = await setUp(machine, desk, actions);
  await nextTurn();
  machine.ended.throwIfAborted();
  const figures = new Figures(bench);
  const runner = new Runner(bench);
  const follower = new Follower(bench, figures, runner);

  Object.assign(
    actions,
    programActions(bench, runner),
    debuggingActions(bench, figures),
  );
  if (lesson) Object.assign(actions, lessonActions(bench, runner, lesson));
  one(bench.panel, ".lesson").hidden = !lesson;
  watchMachine(bench, figures, runner, follower);
  connectDots(bench, desk.room);
  connectCommandLine(bench, figures);
  connectPicker(bench, runner);
  followWidth(bench);

  async function open(): Promise<void> {
    await follower.follow();
    showBench(bench);
  }
  const text = sourceIn(machine.exhibit.element);
  if (text !== undefined) await nextTurn();
  machine.ended.throwIfAborted();
  const pageSource =
    text === undefined ? undefined : new PageSource(bench, runner, open, text);
  if (pageSource) {
    await nextTurn();
    pageSource.lendEditors();
  }

  return {
    open,
    openKept: (work) => openKept(bench, figures, work),
    runOwn: async () => pageSource?.startInTurns(),
  };
}
