// Measures the last frame, and shares its time out among names.

import type { Computer } from "#computer";
import type { FrameTime } from "#workbench";
import type { Machine } from "../../element/machine.ts";
import { isSlowMotion } from "../shared/phosphor.ts";
import { lastFrame, type Module } from "../shared/timing/measuring.ts";
import {
  addressOf,
  type Group,
  labelsNow,
  nameOfSubroutine,
  routineAt,
} from "../shared/timing/program.ts";

/** What to measure. With no `groups`, the program's busiest subroutines are found. */
export interface Plan {
  frame: string | undefined;
  groups: Group[] | undefined;
  /** How many shares there is room for, besides the rest. */
  room: number;
  /** The exhibit's own symbols are those of the program. */
  isExhibitsOwn: boolean;
}

export interface Share {
  name: string;
  /** In microseconds. */
  time: number;
  /** The program is in it just now. */
  isPresent: boolean;
}

export interface Measurement {
  frame: FrameTime;
  shares: Share[];
  rest: Share;
}

/** `firsts` are the addresses of the routines that it is made of. */
function shareOf(frame: FrameTime, name: string, firsts: number[]): Share {
  const own = frame.routines.filter(({ first }) => firsts.includes(first));
  return {
    name,
    time: own.reduce((sum, { time }) => sum + time, 0),
    isPresent: firsts.some((first) => first === frame.present),
  };
}

function foundShares(machine: Machine, frame: FrameTime, plan: Plan): Share[] {
  if (frame.routines.length === 0)
    return [
      { name: "Lighting points", time: frame.lighting, isPresent: false },
    ];
  const labels = labelsNow(machine, plan.isExhibitsOwn);
  const busiest = frame.routines
    .toSorted((a, b) => b.time - a.time)
    .slice(0, plan.room);
  // In the order of their addresses, so that they keep their places.
  return frame.routines
    .filter((routine) => busiest.includes(routine))
    .map(({ first }) =>
      shareOf(frame, nameOfSubroutine(labels, first), [first]),
    );
}

export async function measure(
  machine: Machine<Computer>,
  module: Module,
  plan: Plan,
): Promise<Measurement | undefined> {
  const groups = plan.groups?.map(({ name, places }) => ({
    name,
    routines: places.map((place) => routineAt(machine, place)),
  }));
  // At any speed it would be somewhere else by the time that it was shown.
  const wantsPresent = machine.player.paused || isSlowMotion(machine);
  const frame = await lastFrame(machine, module, {
    start: plan.frame ? addressOf(machine, plan.frame) : undefined,
    routines: groups?.flatMap(({ routines }) => routines) ?? [],
    wantsPresent,
  });
  if (!frame) return undefined;

  const shares =
    groups?.map(({ name, routines }) =>
      shareOf(
        frame,
        name,
        routines.map(({ first }) => first),
      ),
    ) ?? foundShares(machine, frame, plan);
  const hasRoutines = frame.routines.length > 0;
  const rest = {
    name: "The rest",
    time: shares.reduce((left, { time }) => left - time, frame.total),
    isPresent:
      wantsPresent && hasRoutines && !shares.some(({ isPresent }) => isPresent),
  };
  return { frame, shares, rest };
}
