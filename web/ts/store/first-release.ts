// What release 0.1.0 kept under each of its keys, as works. Each reader throws if it cannot tell.

import * as v from "valibot";
import { fromText, pack } from "../time/moment.ts";
import { writeDocument } from "./documents.ts";
import {
  boxesOf,
  editsOf,
  FIRST_RELEASED,
  KEYS,
  kioskScoresOf,
  type Score,
  scoresOf,
} from "./labels.ts";
import { describeSave } from "./saved-game.ts";
import type { Label } from "./work.ts";

export interface Find {
  label: Label;
  bytes: Uint8Array;
}

const Bytes = v.instance(Uint8Array);
const Texts = v.record(v.string(), v.string());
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

function scores(label: Label, value: unknown): Find[] {
  // A kiosk's had no times, but were in order.
  const entries = v.parse(Scores, value).map((each, place): [string, Score] => {
    const score = { ...each, at: each.at ?? place };
    return [`${score.at} ${score.score} ${score.initials ?? ""}`.trim(), score];
  });
  return [
    { label, bytes: writeDocument({ entries: Object.fromEntries(entries) }) },
  ];
}

function resume(value: unknown): Find[] {
  const moment = v.parse(Resume, value);
  const { exhibit } = moment;
  const label: Label = {
    kind: "visit",
    exhibit,
    topic: "",
    name: "Your visit",
    facts: {},
  };
  return [
    {
      label,
      bytes: pack({ ...moment, recording: fromText(moment.recording) }),
    },
  ];
}

function source(name: string, value: unknown): Find[] {
  const [, exhibit, slot] = name.match(/^(.*)\.(own|shared)$/) ?? [];
  if (exhibit) {
    const title = slot === "own" ? "Your own" : "From the link";
    const label: Label = {
      kind: "program",
      exhibit,
      topic: name,
      name: title,
      facts: {},
    };
    return [{ label, bytes: writeDocument(v.parse(Source, value)) }];
  }
  const files = v.parse(Texts, value);
  if (Object.keys(files).length === 0) return [];
  const label = editsOf(EXHIBIT_OF_TAPE[name] ?? "pdp1", name, FIRST_RELEASED);
  return [
    {
      label,
      bytes: writeDocument({ tape: name, original: FIRST_RELEASED, files }),
    },
  ];
}

/** By the start of a key in localStorage. Each is given the rest of the key, and the parsed value. */
export const LOCAL_KEYS: Record<
  string,
  (name: string, value: unknown) => Find[]
> = {
  "afterglow.scores.1.": (exhibit, value) => scores(scoresOf(exhibit), value),
  "afterglow.keys.1": (_, value) => [
    { label: KEYS, bytes: writeDocument({ entries: v.parse(Texts, value) }) },
  ],
  "afterglow.resume.1.": (_, value) => resume(value),
  "afterglow.source.1.": source,
};

interface Table {
  database: string;
  table: string;
  read(key: IDBValidKey, value: unknown): Promise<Find[]> | Find[];
}

export const TABLES: Table[] = [
  {
    database: "afterglow-moments",
    table: "moments",
    read(key, value): Find[] {
      const [exhibit, name] = v.parse(v.tuple([v.string(), v.string()]), key);
      const label: Label = {
        kind: "moment",
        exhibit,
        topic: "",
        name,
        facts: {},
      };
      return [{ label, bytes: v.parse(Bytes, value) }];
    },
  },
  {
    database: "afterglow-games",
    table: "games",
    async read(key, value): Promise<Find[]> {
      const { name, bytes } = v.parse(Game, value);
      const label: Label = {
        kind: "game",
        exhibit: "agi",
        topic: `${key}`,
        name,
        facts: {},
      };
      return [{ label, bytes: new Uint8Array(await bytes.arrayBuffer()) }];
    },
  },
  {
    database: "afterglow-saves",
    table: "saves",
    read: (key, value): Find[] =>
      Object.entries(v.parse(v.record(v.string(), Bytes), value)).map(
        ([slot, bytes]) => {
          const { name } = describeSave(bytes);
          const facts = { slot: Number(slot) };
          return {
            label: {
              kind: "save",
              exhibit: "agi",
              topic: `${key}`,
              name,
              facts,
            },
            bytes,
          };
        },
      ),
  },
  {
    database: "afterglow-menace",
    table: "boxes",
    read: (key, value): Find[] => [
      {
        label: boxesOf("menace", key === "own" ? "" : `${key}`),
        bytes: v.parse(Bytes, value),
      },
    ],
  },
  {
    database: "afterglow-kiosk",
    table: "scores",
    read: (key, value): Find[] => scores(kioskScoresOf(`${key}`), value),
  },
];
