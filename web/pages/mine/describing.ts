// What a work is called, where it belongs and how it opens, in a visitor's terms.

import { familyOf, type Released } from "../../common/released.ts";
import { withCommas } from "../../common/words.ts";
import { ownField, readDocument, readProgram } from "../../store/documents.ts";
import {
  bestFirst,
  eventOf,
  type KeptProgram,
  type Score,
} from "../../store/labels.ts";
import type { Store } from "../../store/store.ts";
import type { Kind, Work } from "../../store/work.ts";

/** What the page is told of each exhibit, in the hall's order. */
export interface Room {
  name: string;
  tapes: string[];
}

const NOUNS: Record<Kind, string> = {
  visit: "Kept as you went",
  moment: "A moment that you named",
  boxes: "Matchboxes",
  save: "A saved game",
  game: "A game that you brought",
  program: "Source",
  scores: "Scores",
  keys: "Keys",
  search: "A search of every seed",
  evening: "From a meetup",
  unreadable: "This could not be read, and has been left alone",
};
/** Their exhibit has these without being asked. */
const ALWAYS_THERE: Kind[] = ["scores", "keys", "search"];
const LINES_IN_A_TILE = 5;
const KILOBYTE = 1000;
const MEGABYTE = 1_000_000;

export class Describer {
  constructor(
    readonly store: Store,
    readonly rooms: Room[],
    readonly catalogue: Released[],
  ) {}

  /** A save belongs with its game, wherever it was made. */
  roomOf({ kind, exhibit, topic }: Work): Room | undefined {
    if (kind === "save") {
      const game = familyOf(this.catalogue, topic);
      const room = this.rooms.find(({ tapes }) => tapes.includes(game));
      if (room) return room;
    }
    return this.rooms.find(({ name }) => name === exhibit);
  }

  /** What kind of thing it is. */
  nounOf({ kind, topic }: Work): string {
    if (kind === "save") return `Saved in ${this.#titleOfGame(topic)}`;
    return NOUNS[kind] ?? "From a newer Afterglow";
  }

  /** The address that opens it, if any does. */
  addressOf(work: Work): string | undefined {
    if (work.exhibit === "kiosk") {
      return `../kiosk/?${new URLSearchParams({ event: eventOf(work.topic) })}`;
    }
    const room = this.roomOf(work);
    if (!room) return undefined;
    const page = `../exhibits/${room.name}/`;
    return ALWAYS_THERE.includes(work.kind) ? page : `${page}#kept=${work.id}`;
  }

  #titleOfGame(build: string): string {
    const ours = this.catalogue.find(({ sha256 }) => sha256 === build);
    const own = this.store
      .everything()
      .find(({ kind, topic }) => kind === "game" && topic === build);
    return ours?.title ?? own?.name ?? "a game that is no longer here";
  }
}

function linesOfScores(entries: Record<string, Score>): string[] {
  return bestFirst(entries).map(([, { score, initials = "" }]) =>
    `${initials} ${withCommas(score)}`.trim(),
  );
}

/** Each is from `LAYOUT.PLAYER.ACTION` to a key's `code`. */
function linesOfKeys(entries: Record<string, unknown>): string[] {
  return Object.entries(entries).flatMap(([button, code]) => {
    if (typeof code !== "string") return [];
    const action = button.replace(/.*\./, "");
    const key = code.replace(/^(Key|Digit)/, "");
    return `${action}: ${key}`;
  });
}

function filledLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

/** A whole program shows its beginning. Edits to one of ours show which files they are in. */
function linesOfProgram({ main = "", files }: KeptProgram): string[] {
  const text = ownField(files, main);
  if (text !== undefined) return filledLines(text);
  return Object.keys(files).map((name) => `✎ ${name}`);
}

function linesOf(kind: Kind, bytes: Uint8Array): string[] {
  if (kind === "program") {
    const program = readProgram(bytes);
    return program ? linesOfProgram(program) : [];
  }
  const entries = readDocument(bytes)?.entries ?? {};
  if (kind === "scores") return linesOfScores(entries as Record<string, Score>);
  if (kind === "keys") return linesOfKeys(entries as Record<string, unknown>);
  return [];
}

/** For a work that has no picture, a few lines of what it holds. */
export function excerptOf(kind: Kind, bytes: Uint8Array): string {
  return linesOf(kind, bytes).slice(0, LINES_IN_A_TILE).join("\n");
}

export function sizeOf(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / KILOBYTE)} kB`;
  const megabytes = bytes / MEGABYTE;
  return `${megabytes.toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}

/** The first line that one text has and another lacks. */
function lineOnlyIn(text: string, other: string): string | undefined {
  const otherLines = new Set(filledLines(other));
  return filledLines(text)
    .find((line) => !otherLines.has(line))
    ?.trim();
}

/** A line of this version of a program that the next does not have; or else the reverse. */
export function changeBetween(bytes: Uint8Array, next: Uint8Array): string {
  const files = readProgram(bytes)?.files ?? {};
  const nextFiles = readProgram(next)?.files ?? {};
  for (const [file, text] of Object.entries(files)) {
    const nextText = ownField(nextFiles, file);
    if (nextText === text) continue;
    if (nextText === undefined) return `With your edits to ${file}`;
    const removed = lineOnlyIn(text, nextText);
    if (removed) return `With “${removed}”`;
    const added = lineOnlyIn(nextText, text);
    if (added) return `Before “${added}”`;
  }
  return "";
}
