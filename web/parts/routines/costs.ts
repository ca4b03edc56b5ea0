// What two routines cost, line by line: the lesson's, or two of the running program's.

import type { Computer } from "#computer";
import type { Assembly, Lap, Routine, Source, SymbolValue } from "#workbench";
import { inMuseum } from "../../common/address.ts";
import { fetchJson } from "../../common/fetching.ts";
import { fetchCatalogue } from "../../common/released.ts";
import { nextTurn } from "../../common/turns.ts";
import type { Machine } from "../../element/machine.ts";
import {
  type LessonOptions,
  lapOf,
  PLAIN_SWITCHES,
} from "../shared/timing/lesson.ts";
import {
  askOfPast,
  lastFrame,
  type Module,
} from "../shared/timing/measuring.ts";
import { nameOfSubroutine } from "../shared/timing/program.ts";

/** A label by itself has no time. */
export interface Line {
  text: string;
  /** In microseconds, for all the times that it ran. */
  time?: number;
}

export interface Cost {
  name: string;
  /** There is none if it has not run lately. */
  lap: Lap | undefined;
  /** It is measured for a frame, and not for a call. */
  isFrame: boolean;
  lines: Line[];
}

export interface Named {
  name: string;
  routine: Routine;
}

const LABEL = /^\w+,/;
/** A comment begins with a slash or a bar that has space before it. */
const COMMENT = /\s[/|].*/;

async function fetchSource(tape: string): Promise<Source> {
  const catalogue = await fetchCatalogue();
  const entry = catalogue.find(
    ({ name, isCurrent }) => isCurrent && name === `${tape}.json`,
  );
  if (!entry) throw new Error(`the museum has no source for ${tape}`);
  return fetchJson(inMuseum(entry.file));
}

/** The lines of one file that made words, and then all that ran outside it. */
function sourceLines(
  source: Source,
  assembly: Assembly,
  file: string,
  { profile }: Lap,
): Line[] {
  const timesByLine = new Map<number, number>();
  for (const place of assembly.lines.filter((each) => each.file === file)) {
    const spent = profile.times.find(
      ({ address }) => address === place.address,
    );
    timesByLine.set(
      place.line,
      (timesByLine.get(place.line) ?? 0) + (spent?.time ?? 0),
    );
  }

  const lines: Line[] = [];
  let elsewhere = profile.total;
  for (const [index, text] of (source.files[file] ?? "")
    .split("\n")
    .entries()) {
    const label = text.match(LABEL)?.[0];
    if (label) lines.push({ text: label });
    const time = timesByLine.get(index + 1);
    if (time === undefined) continue;
    lines.push({
      text: text.replace(LABEL, "").replace(COMMENT, "").trim(),
      time,
    });
    elsewhere -= time;
  }
  return [...lines, { text: "Its caller" }, { text: "…", time: elsewhere }];
}

/** One frame with each routine, on a fresh machine. */
export async function lessonCosts(
  module: Module,
  lesson: LessonOptions,
): Promise<Cost[]> {
  const source = await fetchSource(lesson.tape);
  const assembly = module.assemble(source);

  async function costOf(file: string, switches: string): Promise<Cost> {
    await nextTurn();
    const lap = lapOf(module, source.model, assembly, lesson, switches);
    const lines = sourceLines(source, assembly, file, lap);
    return { name: file.replace(/\.\w+$/, ""), lap, isFrame: true, lines };
  }

  return [
    await costOf(lesson.plain, PLAIN_SWITCHES),
    await costOf(lesson.tuned, lesson.switch),
  ];
}

/** Each instruction that ran, as memory now has it. The routine's own come first. */
function memoryLines(
  { host, hardware }: Machine<Computer>,
  module: Module,
  labels: SymbolValue[],
  { first }: Routine,
  { profile }: Lap,
): Line[] {
  const ran = [
    ...profile.times.filter(({ address }) => address >= first),
    ...profile.times.filter(({ address }) => address < first),
  ];
  const words = Uint32Array.from(
    ran,
    ({ address }) => hardware.word(address.toString(8)) ?? 0,
  );
  const texts = module.disassemble(host.model(), words, labels);
  const names = new Map(labels.map(({ name, value }) => [value, name]));
  return ran.flatMap(({ address, time }, index) => {
    const line = { text: texts[index] ?? "", time };
    return names.has(address)
      ? [{ text: `${names.get(address)},` }, line]
      : [line];
  });
}

/** The last call of each. */
export async function runningCosts(
  machine: Machine<Computer>,
  module: Module,
  labels: SymbolValue[],
  pair: Named[],
): Promise<Cost[]> {
  const costs: Cost[] = [];
  for (const [index, { name, routine }] of pair.entries()) {
    const rival = pair[1 - index]?.routine ?? routine;
    const lap = await askOfPast(machine, module, (bench, recording, from) =>
      bench.lastCall(recording, from, routine, rival),
    );
    const lines = lap ? memoryLines(machine, module, labels, routine, lap) : [];
    costs.push({ name, lap, isFrame: false, lines });
  }
  return costs;
}

/** For a program of which nothing is known. */
export async function busiestPair(
  machine: Machine,
  module: Module,
  labels: SymbolValue[],
): Promise<Named[]> {
  const frame = await lastFrame(machine, module, {
    routines: [],
    wantsPresent: false,
  });
  const busiest =
    frame?.routines.sort((a, b) => b.time - a.time).slice(0, 2) ?? [];
  if (busiest.length < 2)
    throw new Error(
      "this program is not calling two subroutines, so there are none to compare",
    );
  return busiest
    .sort((a, b) => a.first - b.first)
    .map(({ first }) => ({
      name: nameOfSubroutine(labels, first),
      routine: { first },
    }));
}
