// What is known of the running program's routines: from the manifest, or from a figure's attributes.

import type { Computer } from "#computer";
import type { Routine, SymbolValue } from "#workbench";
import type { Machine } from "../../../element/machine.ts";

/** A manifest's `[timing]`. */
export interface Timing {
  /** The condition that holds while this is the program in the machine. */
  when: string;
  /** The label that it comes to once a frame. */
  frame?: string;
  /** What a frame is made of. */
  routines?: string;
  /** Two to show side by side. */
  compare?: string;
}

/** Routines that are counted together under one name. */
export interface Group {
  name: string;
  /** Each is `LABEL`, or `FIRST-LAST`. */
  places: string[];
}

const PLACE = /^\w+(-\w+)?$/;
const LAST_ADDRESS = 0o177777;

function groupsInItem(item: string): Group[] {
  const colon = item.lastIndexOf(":");
  const places = item.slice(colon + 1).match(/[^\s,]+/g) ?? [];
  if (colon < 0)
    return places.map((place) => ({ name: place, places: [place] }));
  return [{ name: item.slice(0, colon).trim(), places }];
}

/** Reads `drawground drawcraft`, or `The ground: drawground; Words: message number`. */
export function groupsIn(text: string, attribute: string): Group[] {
  const groups = text.split(";").flatMap(groupsInItem);
  const isSound = ({ name, places }: Group): boolean =>
    name !== "" &&
    places.length > 0 &&
    places.every((place) => PLACE.test(place));
  if (groups.length > 0 && groups.every(isSound)) return groups;
  throw new Error(
    `${attribute}="${text}" names no routines: write their labels, such as draw move, or name them, such as Drawing: draw; Moving: move`,
  );
}

/** The manifest's table, if it is about the program that is now in the machine. */
export function timingNow(
  { hardware }: Machine<Computer>,
  timing: Timing | undefined,
): Timing | undefined {
  return timing && hardware.holds(timing.when) ? timing : undefined;
}

/** `label` may also be an octal address. */
export function addressOf({ host }: Machine, label: string): number {
  const address = /^[0-7]+$/.test(label)
    ? Number.parseInt(label, 8)
    : (host.symbol(label) ?? host.symbol(label.toLowerCase()));
  if (address !== undefined && address <= LAST_ADDRESS) return address;
  throw new Error(
    `the program has no label “${label}”: name one of its own, or an octal address`,
  );
}

export function routineAt(machine: Machine, place: string): Routine {
  const [first = "", last] = place.split("-");
  return {
    first: addressOf(machine, first),
    last: last === undefined ? undefined : addressOf(machine, last),
  };
}

/** The symbols that may name an address of the running program. Of two for one address, neither is sure to. */
export function labelsNow(
  { host, exhibit }: Machine,
  isExhibitsOwn: boolean,
): SymbolValue[] {
  const { now } = host.timeline();
  const moved = host.symbolMoves().findLast(({ since }) => since <= now);
  const own = isExhibitsOwn ? exhibit.description.settings.symbols : [];
  const values = new Map<string, number>();
  for (const { name, value } of [...own, ...(moved?.symbols ?? [])])
    values.set(name, value);

  const namesByValue = new Map<number, string[]>();
  for (const [name, value] of values)
    namesByValue.set(value, [...(namesByValue.get(value) ?? []), name]);
  return [...namesByValue].flatMap(([value, names]) => {
    // A long name may also be known by its start.
    const name = names.find((long) =>
      names.every((each) => long.startsWith(each)),
    );
    return name ? [{ name, value }] : [];
  });
}

/** A name for a subroutine that was found by its being called. It may be entered just past its label. */
export function nameOfSubroutine(labels: SymbolValue[], entry: number): string {
  const labelAt = (address: number): string | undefined =>
    labels.find(({ value }) => value === address)?.name;
  return (
    labelAt(entry) ?? labelAt(entry - 1) ?? `Subroutine at ${entry.toString(8)}`
  );
}
