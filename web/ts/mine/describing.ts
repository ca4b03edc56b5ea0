// What a work is called, where it belongs and how it opens, in a visitor's terms.

import { familyOf, type Released } from "../released.ts";
import { readDocument } from "../store/documents.ts";
import { bestFirst, type KeptProgram, type Score } from "../store/labels.ts";
import type { Store } from "../store/store.ts";
import type { Kind, Work } from "../store/work.ts";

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
  unreadable: "This could not be read, and has been left alone",
};
const LINES_IN_A_TILE = 5;

export class Describer {
  constructor(
    readonly store: Store,
    readonly rooms: Room[],
    readonly catalogue: Released[],
  ) {}

  /** A save belongs with its game, wherever it was made. */
  roomOf({ kind, exhibit, topic }: Work): Room | undefined {
    const family = kind === "save" ? familyOf(this.catalogue, topic) : "";
    return (
      this.rooms.find(({ tapes }) => tapes.includes(family)) ??
      this.rooms.find(({ name }) => name === exhibit)
    );
  }

  nounOf(work: Work): string {
    if (work.kind !== "save")
      return NOUNS[work.kind] ?? "From a newer Afterglow";
    const ours = this.catalogue.find(({ sha256 }) => sha256 === work.topic);
    const own = this.store
      .everything()
      .find(({ kind, topic }) => kind === "game" && topic === work.topic);
    return `Saved in ${ours?.title ?? own?.name ?? "a game that is no longer here"}`;
  }

  addressOf(work: Work): string | undefined {
    const room = this.roomOf(work);
    if (work.exhibit === "kiosk")
      return `../kiosk/?${new URLSearchParams({ event: work.topic.replace(/^kiosk /, "") })}`;
    if (!room) return undefined;
    const isAlwaysThere = work.kind === "scores" || work.kind === "keys";
    return `../exhibits/${room.name}/${isAlwaysThere ? "" : `#kept=${work.id}`}`;
  }
}

function linesOfScores(entries: Record<string, Score>): string[] {
  return bestFirst(entries).map(([, { score, initials = "" }]) =>
    `${initials} ${score.toLocaleString("en")}`.trim(),
  );
}

function linesOfProgram({ main = "", files }: KeptProgram): string[] {
  const names = Object.keys(files);
  return (
    files[main]?.split("\n").filter((line) => line.trim()) ??
    names.map((name) => `✎ ${name}`)
  );
}

/** For a work that has no picture, a few lines of what it holds. */
export function excerptOf(kind: Kind, bytes: Uint8Array): string {
  const document = readDocument<KeptProgram & { entries?: object }>(bytes);
  const entries = document?.entries ?? {};
  let lines: string[] = [];
  if (kind === "scores")
    lines = linesOfScores(entries as Record<string, Score>);
  else if (kind === "program" && document?.files)
    lines = linesOfProgram(document);
  else if (kind === "keys")
    lines = Object.entries(entries).map(
      ([button, key]) =>
        `${button.replace(/.*\./, "")}: ${`${key}`.replace(/^(Key|Digit)/, "")}`,
    );
  return lines.slice(0, LINES_IN_A_TILE).join("\n");
}

export function sizeOf(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1000)} kB`;
  return `${(bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}

/** A line of this version of a program that the next does not have; or else the reverse. */
export function changeBetween(bytes: Uint8Array, next: Uint8Array): string {
  const [before, after] = [bytes, next].map(
    (each) => readDocument<KeptProgram>(each)?.files ?? {},
  );
  const linesOf = (text = ""): string[] =>
    text.split("\n").filter((line) => line.trim());
  for (const [file, text] of Object.entries(before ?? {})) {
    if (after?.[file] === text) continue;
    if (after?.[file] === undefined) return `With your edits to ${file}`;
    const [own, later] = [
      new Set(linesOf(text)),
      new Set(linesOf(after[file])),
    ];
    const had = [...own].find((line) => !later.has(line));
    const lacked = [...later].find((line) => !own.has(line));
    if (had ?? lacked)
      return had ? `With “${had.trim()}”` : `Before “${lacked?.trim()}”`;
  }
  return "";
}
