// What release 0.1.0 kept under each of its keys, as works. Each reader throws if it cannot tell.
//
// That release kept some things without saying which exhibit they were from, so this file does.

import * as v from "valibot";
import { fromBase64Url } from "../common/base64url.ts";
import { loadMomentFormat } from "../common/moment-format.ts";
import { areTexts, writeDocument } from "./documents.ts";
import {
  boxesOf,
  editsOf,
  FIRST_RELEASED,
  KEYS,
  kioskScoresOf,
  momentOf,
  type Score,
  scoresOf,
  visitOf,
} from "./labels.ts";
import { describeSave } from "./saved-game.ts";
import type { Label } from "./work.ts";

/** A work of one version. */
export interface Find {
  label: Label;
  bytes: Uint8Array;
}

const Bytes = v.instance(Uint8Array);
/** `v.record` would leave out a file called “prototype”. */
const Texts = v.custom<Record<string, string>>(areTexts);
const Scores = v.array(
  v.object({
    score: v.number(),
    at: v.optional(v.number()),
    initials: v.optional(v.string()),
  }),
);
const Resume = v.object({
  exhibit: v.string(),
  at: v.number(),
  notes: v.record(v.string(), v.unknown()),
  recording: v.string(),
});
const Source = v.object({ model: v.string(), main: v.string(), files: Texts });
const Game = v.object({ name: v.string(), bytes: v.blob() });

/** Its other tapes were the PDP-1's. */
const EXHIBIT_OF_TAPE: Record<string, string> = {
  "mouse.bin": "mouse",
  "lander.rim": "lander",
  "rosette.bin": "tx0",
};

function readScores(label: Label, value: unknown): Find[] {
  const entries: Record<string, Score> = {};
  for (const [place, each] of v.parse(Scores, value).entries()) {
    // A kiosk's had no times, but were in order.
    const score = { ...each, at: each.at ?? place };
    const id = `${score.at} ${score.score} ${score.initials ?? ""}`.trim();
    entries[id] = score;
  }
  return [{ label, bytes: writeDocument({ entries }) }];
}

function readKeys(value: unknown): Find[] {
  const entries = v.parse(Texts, value);
  return [{ label: KEYS, bytes: writeDocument({ entries }) }];
}

async function readVisit(value: unknown): Promise<Find[]> {
  const fields = v.parse(Resume, value);
  const recording = fromBase64Url(fields.recording);
  const { pack } = await loadMomentFormat();
  const bytes = pack({ ...fields, recording });
  return [{ label: visitOf(fields.exhibit, ""), bytes }];
}

/** `name` is a tape's, or else `EXHIBIT.own` or `EXHIBIT.shared`. */
function readSource(name: string, value: unknown): Find[] {
  const whole = name.match(/^(?<exhibit>.+)\.(?<slot>own|shared)$/)?.groups;
  if (!whole?.exhibit) return readEdits(name, value);
  const label: Label = {
    kind: "program",
    exhibit: whole.exhibit,
    topic: name,
    name: whole.slot === "own" ? "Your own" : "From the link",
    facts: {},
  };
  return [{ label, bytes: writeDocument(v.parse(Source, value)) }];
}

function readEdits(tape: string, value: unknown): Find[] {
  const files = v.parse(Texts, value);
  if (Object.keys(files).length === 0) return [];
  const label = editsOf(EXHIBIT_OF_TAPE[tape] ?? "pdp1", tape, FIRST_RELEASED);
  const bytes = writeDocument({ tape, original: FIRST_RELEASED, files });
  return [{ label, bytes }];
}

function readMoment(key: IDBValidKey, value: unknown): Find[] {
  const [exhibit, name] = v.parse(v.tuple([v.string(), v.string()]), key);
  return [{ label: momentOf(exhibit, name), bytes: v.parse(Bytes, value) }];
}

async function readGame(key: IDBValidKey, value: unknown): Promise<Find[]> {
  const game = v.parse(Game, value);
  const label: Label = {
    kind: "game",
    exhibit: "agi",
    topic: `${key}`,
    name: game.name,
    facts: {},
  };
  return [{ label, bytes: new Uint8Array(await game.bytes.arrayBuffer()) }];
}

function readSaves(key: IDBValidKey, value: unknown): Find[] {
  const saves = v.parse(v.record(v.string(), Bytes), value);
  return Object.entries(saves).map(([slot, bytes]) => {
    const label: Label = {
      kind: "save",
      exhibit: "agi",
      topic: `${key}`,
      name: describeSave(bytes).name,
      facts: { slot: Number(slot) },
    };
    return { label, bytes };
  });
}

function readBoxes(key: IDBValidKey, value: unknown): Find[] {
  const topic = key === "own" ? "" : `${key}`;
  return [{ label: boxesOf("menace", topic), bytes: v.parse(Bytes, value) }];
}

/** The keys in localStorage that begin alike. */
interface OldLocalKeys {
  prefix: string;
  /** Is given the rest of the key, and the parsed value. */
  read(name: string, value: unknown): Promise<Find[]> | Find[];
}

export const LOCAL_KEYS: OldLocalKeys[] = [
  {
    prefix: "afterglow.scores.1.",
    read: (exhibit, value) => readScores(scoresOf(exhibit), value),
  },
  { prefix: "afterglow.keys.1", read: (_, value) => readKeys(value) },
  { prefix: "afterglow.resume.1.", read: (_, value) => readVisit(value) },
  { prefix: "afterglow.source.1.", read: readSource },
];

/** A table in IndexedDB. */
export interface OldTable {
  database: string;
  table: string;
  read(key: IDBValidKey, value: unknown): Promise<Find[]> | Find[];
}

export const TABLES: OldTable[] = [
  { database: "afterglow-moments", table: "moments", read: readMoment },
  { database: "afterglow-games", table: "games", read: readGame },
  { database: "afterglow-saves", table: "saves", read: readSaves },
  { database: "afterglow-menace", table: "boxes", read: readBoxes },
  {
    database: "afterglow-kiosk",
    table: "scores",
    read: (event, value) => readScores(kioskScoresOf(`${event}`), value),
  },
];
