// The labels of works that more than one part of the museum reads or writes.

import type { Label } from "./work.ts";

export interface Score {
  score: number;
  /** Milliseconds since 1970. */
  at: number;
  initials?: string;
  /** In place of initials: the id of the meetup's guest who made it from a phone. */
  guest?: string;
}

/** A whole program, or the edited files of one of the museum's. */
export interface KeptProgram {
  model?: string;
  main?: string;
  tape?: string;
  /** The sha256 of that tape's source as it was when the edits were made, or `FIRST_RELEASED`. */
  original?: string;
  files: Record<string, string>;
}

/** Release 0.1.0 did not say which source an edit was made to. It can only have been its own. */
export const FIRST_RELEASED = "first";

export const KEYS: Label = {
  kind: "keys",
  exhibit: "lander",
  topic: "keys",
  name: "Your keys for the control boxes",
  facts: {},
};

/** `topic` is the value of `remember`. */
export function visitOf(exhibit: string, topic: string): Label {
  return { kind: "visit", exhibit, topic, name: "Your visit", facts: {} };
}

/** A moment that the visitor has named. */
export function momentOf(exhibit: string, name: string): Label {
  return { kind: "moment", exhibit, topic: "", name, facts: {} };
}

export function scoresOf(exhibit: string): Label {
  return {
    kind: "scores",
    exhibit,
    topic: exhibit,
    name: "Your scores",
    facts: {},
  };
}

/** It is also the value of `remember` for the crowd's MENACE. */
export function kioskTopic(event: string): string {
  return `kiosk ${event}`;
}

/** The event that a topic of a kiosk's is about. */
export function eventOf(topic: string): string {
  return topic.replace(/^([^/]+\/)??kiosk /, "");
}

export function kioskScoresOf(event: string): Label {
  const name = `Scores at ${event}`;
  return {
    kind: "scores",
    exhibit: "kiosk",
    topic: kioskTopic(event),
    name,
    facts: {},
  };
}

/** One of a meetup's notebooks. `subject` is a word, such as “mazes”. */
export function eveningOf(event: string, subject: string): Label {
  return {
    kind: "evening",
    exhibit: "kiosk",
    topic: `${subject}/${kioskTopic(event)}`,
    name: `The ${subject} at ${event}`,
    facts: {},
  };
}

/** `topic` is the value of `remember`. */
export function boxesOf(exhibit: string, topic: string): Label {
  const name = topic ? `The boxes of ${eventOf(topic)}` : "Your boxes";
  return { kind: "boxes", exhibit, topic, name, facts: {} };
}

/** `topic` names the game and the survey that were searched. */
export function searchOf(exhibit: string, topic: string): Label {
  const name = "Your search for the luckiest moment";
  return { kind: "search", exhibit, topic, name, facts: {} };
}

/** `original` is as in `KeptProgram`. */
export function editsOf(
  exhibit: string,
  tape: string,
  original: string,
): Label {
  const name = `Your edits to ${tape}`;
  return {
    kind: "program",
    exhibit,
    topic: `${tape} ${original}`,
    name,
    facts: {},
  };
}

/** An import may hold anything. */
function isScore(entry: Partial<Score> | null): boolean {
  const { score, at = 0, initials = "" } = entry ?? {};
  return (
    Number.isInteger(score) &&
    typeof at === "number" &&
    typeof initials === "string"
  );
}

/** The entries of a table of scores. Of two that are equal, the earlier comes first. */
export function bestFirst(
  scores: Record<string, Score>,
): [id: string, score: Score][] {
  const entries = Object.entries(scores).filter(([, each]) => isScore(each));
  return entries.sort(
    ([, one], [, other]) => other.score - one.score || one.at - other.at,
  );
}
