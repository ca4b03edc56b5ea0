// The workbench: edit, assemble, debug and profile the program that is running.

import type * as Bench from "#workbench";
import { type Context, one, type Tools, write } from "../extra.ts";
import { bytesOf, download } from "../files.ts";
import { addPanel, inMuseum, reveal } from "../panel.ts";
import { importScript, startWasm } from "../scripts.ts";
import type { Work } from "../store/work.ts";
import { sentence } from "../view.ts";
import { Agreement } from "../workbench/agreement.ts";
import { Debugger } from "../workbench/debugger.ts";
import { drawingOf } from "../workbench/drawing.ts";
import { showMachine, showProfile } from "../workbench/gauges.ts";
import { showLesson, TUNED } from "../workbench/lesson.ts";
import { LESSON, Library } from "../workbench/library.ts";
import { Listing } from "../workbench/listing.ts";
import markup from "../workbench/panel.html";
import type { Program } from "../workbench/program.ts";
import { recognise } from "../workbench/recognition.ts";
import { octal } from "../workbench/types.ts";

/** While the machine runs, the figures change once in so many frames. */
const FRAMES_A_FIGURE = 15;
/** A loader does a little work between lines, so one frame without reading does not show the end. */
const FRAMES_AFTER_A_TAPE = 3;
/** The share of the canvas that the plotting area takes. */
const PLOTTED = 0.92;
const LOG_LENGTH = 20_000;

function loadModule(): Promise<typeof Bench> {
  const glue = importScript<typeof Bench>(inMuseum("machines/workbench.js"));
  return startWasm(glue, inMuseum("machines/workbench.wasm"));
}

export async function connect(context: Context): Promise<Tools["workbench"]> {
  const { element, exhibit, root, report } = context;
  if (context.sources.length === 0)
    throw new Error("the workbench is for the TX-0 and the PDP-1");
  const module = await loadModule();
  const bench = new module.Workbench();
  const stops = new Debugger(context, bench);
  const hasLesson = stops.look().model === "pdp1";
  const tapes = [...context.sources, ...(hasLesson ? [LESSON] : [])];
  const library = await Library.open(context, module, tapes);
  const field = (name: string): HTMLInputElement =>
    one(panel, `[name=${name}]`);
  let [frames, from] = [0, undefined as number | undefined];

  /** The bench's own tape is going in; or somebody else's has begun to. */
  let isPuttingIn = false;
  let hasNewTape = false;
  let quietFrames = 0;

  function showFigures(): void {
    const look = stops.look();
    const next = look.next_address ?? look.registers[0]?.[1] ?? 0;
    showMachine(
      panel,
      look,
      listing.program,
      from ?? Math.max(0, next - 3),
      stops.watched,
    );
    write(field("pause"), element.paused ? "Go on" : "Pause");
    agreement.check(listing.program, look.memory);
  }

  function showStop(why: string): void {
    const { next_address, registers } = stops.look();
    listing.say(
      `${why} Next: ${listing.point(next_address ?? registers[0]?.[1] ?? 0)}.`,
    );
    showFigures();
  }

  async function putIn(program: Program, tape: Uint8Array): Promise<void> {
    const { model, main } = program.original;
    if (model !== stops.look().model)
      context.replace(() => exhibit.perform(model, ""));
    const isExhibits =
      main === library.current(context.sources[0]).original.main;
    const script = isExhibits ? root.dataset.rerun?.split("\n") : undefined;
    const drawing = drawingOf(
      root.dataset.drawing,
      program,
      stops.look().memory,
    );
    if (script) context.replace(() => exhibit.mount(tape));
    else await context.load(tape);
    for (const line of script ? [...script, ...drawing] : [])
      await context.command(line);
    if (program.edition) context.hooks.assembled?.(program.edition.tape);
  }

  async function run(switches?: number): Promise<void> {
    const [tape, { program }] = [listing.tape(), listing];
    if (!tape) return;
    isPuttingIn = true;
    hasNewTape = false;
    await putIn(program, tape).finally(() => {
      isPuttingIn = false;
    });
    if (switches !== undefined)
      await context.command(`deposit ss ${octal(switches)}`);
    listing.adopt();
    library.note(program);
    agreement.expect(program);
    listing.say(
      `Assembled ${program.running.words.length.toLocaleString("en")} words, and the tape is going in.`,
    );
    element.play();
    if (program.edition?.tape === LESSON) showLesson(panel, bench, program);
    else if (panel.matches(":focus-within"))
      one(root, "canvas").focus({ preventScroll: true });
  }

  function teach(file: string, switches: number): Promise<void> {
    listing.choose(library.current(LESSON), file);
    return run(switches);
  }

  const panel = addPanel(context, markup, {
    run: () => run(),
    pause(): void {
      element[element.paused ? "play" : "pause"]();
      if (element.paused) showStop("Paused.");
    },
    step: () => stops.step().then(() => showStop("Stepped.")),
    back: () => stops.stepBack().then(() => showStop("Stepped back.")),
    breakpoint: () => listing.toggleBreakpoint(listing.editor.line),
    watch(): void {
      stops.watched.add(listing.program.addressOf(field("address").value));
      showFigures();
    },
    forget(): void {
      for (const set of [stops.breakpoints, stops.watched]) set.clear();
      listing.mark();
      showFigures();
    },
    profile(): void {
      listing.times = showProfile(
        panel,
        stops.profile(),
        listing.program,
        Math.min(8192, stops.look().memory.length),
      );
      listing.mark();
      one<HTMLDetailsElement>(panel, ".profile").open = true;
    },
    plain: () => teach("plain.mac", 0),
    tuned: () => teach("tuned.mac", TUNED),
    flicker: () => one(root, "[name=flicker]").click(),
    revert: () => listing.revert(),
    newer: () =>
      listing.choose(
        library.current(listing.program.edition?.tape),
        listing.file,
      ),
    source: () =>
      download(
        listing.file,
        new Blob([listing.program.files[listing.file] ?? ""]),
      ),
    tape(): void {
      const [tape, { main, model }] = [
        listing.tape(),
        listing.program.original,
      ];
      if (tape)
        download(
          main.replace(/(\.\w+)?$/, model === "pdp1" ? ".rim" : ".bin"),
          tape,
        );
    },
    disassemble: () => listing.choose(library.disassemble(stops.look())),
  });
  const agreement = new Agreement(root, panel);
  const listing: Listing = new Listing(
    panel,
    library,
    stops,
    () => run().catch(report),
    () => agreement.show(listing.program),
  );
  one(panel, ".lesson").hidden = !hasLesson;
  field("dots").checked = root.classList.contains("penless");

  /** Tells whether a stop was hit. */
  async function checkStops(): Promise<boolean> {
    const hit = isPuttingIn ? undefined : await stops.check();
    if (!hit) return false;
    const { changed } = hit;
    showStop(
      changed === null
        ? "At a breakpoint."
        : `The word at ${octal(changed)} has changed.`,
    );
    return true;
  }

  /** Once another tape has gone in, the bench shows that tape's source. */
  function followTape(): void {
    if (!hasNewTape) return;
    const isGoingIn = root.hasAttribute("data-busy") || stops.look().is_reading;
    quietFrames = isGoingIn ? 0 : quietFrames + 1;
    if (quietFrames < FRAMES_AFTER_A_TAPE) return;
    quietFrames = 0;
    hasNewTape = false;
    open().catch(report);
  }

  root.addEventListener("frame", async () => {
    if (panel.hidden || (!element.paused && (await checkStops()))) return;
    followTape();
    if (element.paused || frames++ % FRAMES_A_FIGURE === 0) showFigures();
  });
  root.addEventListener("commanded", () => panel.hidden || checkStops());
  root.addEventListener("loaded", () => {
    hasNewTape = !isPuttingIn;
    if (hasNewTape)
      for (const set of [stops.breakpoints, stops.watched]) set.clear();
  });
  root.addEventListener("click", ({ target }) => {
    hasNewTape ||= !!(target as Element).closest("[data-power]");
  });
  root.addEventListener("paused", () => {
    if (panel.hidden) return;
    if (!element.paused) listing.point(null);
    showFigures();
  });
  root.addEventListener(
    "pointerdown",
    (event) => {
      const scope = event.target as HTMLElement;
      if (
        panel.hidden ||
        !field("dots").checked ||
        !scope.matches("[data-scope]")
      )
        return;
      event.stopImmediatePropagation();
      const share = (offset: number): number =>
        ((2 * offset) / scope.clientWidth - 1) / PLOTTED;
      const address = stops.plotter(
        share(event.offsetX),
        -share(event.offsetY),
      );
      listing.say(
        address === null
          ? "No dot has been lit there lately."
          : `That dot was drawn at ${listing.point(address)}.`,
      );
    },
    true,
  );
  field("address").addEventListener("change", () => {
    try {
      from = field("address").value
        ? listing.program.addressOf(field("address").value)
        : undefined;
      showFigures();
    } catch (problem) {
      listing.say(sentence(problem));
    }
  });
  field("command").addEventListener("keydown", async ({ key }) => {
    if (key !== "Enter") return;
    const [line, log] = [field("command").value, one(panel, "pre")];
    field("command").value = "";
    if (/^\s*clear\b/i.test(line))
      for (const kind of ["leaving", "turning"])
        root.dispatchEvent(new Event(kind));
    log.textContent =
      `${log.textContent}> ${line}\n${await context.command(line).catch(sentence)}\n`.slice(
        -LOG_LENGTH,
      );
    log.scrollTop = log.scrollHeight;
    showFigures();
  });
  const picker = one<HTMLInputElement>(panel, "[type=file]");
  picker.addEventListener("input", async () => {
    try {
      const read = async (file: File): Promise<[string, string]> => [
        file.name,
        module.textOf(await bytesOf(file)),
      ];
      const files = Object.fromEntries(
        await Promise.all([...(picker.files ?? [])].map(read)),
      );
      listing.choose(library.addOpened(stops.look().model, files));
      await run();
    } catch (problem) {
      report(problem);
    }
    picker.value = "";
  });
  context.ended.addEventListener("abort", () => {
    listing.editor.destroy();
    bench.free();
  });

  /** The note that came with a moment, until the bench has been opened on it. */
  let brought = context.notes.source;

  async function open(): Promise<void> {
    const note = brought;
    brought = undefined;
    const named = await library.programIn(note, context.notes.own);
    const look = stops.look();
    hasNewTape ||=
      !named && (look.is_reading || root.hasAttribute("data-busy"));
    named?.program.settle(look.memory, named.files);
    const program = named?.program ?? recognise(library, look, listing.program);
    if (program !== listing.program)
      listing.choose(program, root.dataset.openAt);
    else library.note(program);
    reveal(panel);
    showFigures();
  }

  root.addEventListener("notes", () => {
    brought = context.notes.source;
    hasNewTape = false;
    if (!panel.hidden) open().catch(report);
  });

  return {
    open,
    openKept(work: Work): void {
      const program = library.programs.find(
        ({ line }) => line.work?.id === work.id,
      );
      if (!program)
        throw new Error(
          `“${work.name}” would not open, and has been left alone`,
        );
      listing.choose(program, Object.keys(program.edits)[0]);
      reveal(panel);
      showFigures();
    },
    async runOwn(): Promise<void> {
      const text =
        one(element, "pre, script").textContent?.replace(/^\s*\n/, "") ?? "";
      const model = element.getAttribute("model") ?? stops.look().model;
      listing.choose(library.addFromTag(model, text));
      reveal(panel);
      const wasPaused = element.paused;
      await run();
      if (wasPaused) element.pause();
    },
  };
}
