// What can be done to the store, and where a new version belongs.

import {
  type Content,
  holds,
  type Kind,
  type Label,
  latestFirst,
  type Work,
} from "./work.ts";

/** Adds a version. */
export interface Write {
  type: "write";
  /** It is also the id of the work that this begins, if it begins one. */
  id: string;
  at: number;
  label: Label;
  version: string;
  parent?: string;
  content: Content;
  /** It takes its parent's place, and so makes a landmark of it. */
  replaces?: boolean;
}

/** Changes what is said of a work, and none of its versions. */
export interface Amendment {
  type: "amend";
  id: string;
  at: number;
  work: string;
  /** A `deletedAt` of 0 brings it back. */
  fields: Partial<Pick<Work, "name" | "facts" | "chosenAt" | "deletedAt">>;
}

export type Change = Write | Amendment;

/** These are documents, to whose different parts two tabs can both add. */
export const MERGING: Kind[] = ["program", "scores", "keys"];

/** The work that a write goes on from, if there still is one. */
export function homeOf(
  works: Work[],
  { label, parent }: Write,
): Work | undefined {
  const ofKind = works.filter(
    (work) => !work.deletedAt && work.kind === label.kind,
  );
  const home = ofKind.find((work) => holds(work, parent));
  if (home || !MERGING.includes(label.kind)) return home;
  return ofKind.sort(latestFirst).find((work) => work.topic === label.topic);
}

/** A work with no versions yet. One that has parted from `home` stands beside it. */
export function begin({ id, at, label }: Write, home?: Work): Work {
  const work: Work = { ...label, id, versions: [], chosenAt: at };
  if (!home) return work;
  const name = `${home.name} (from another tab)`;
  return { ...work, name, facts: { ...home.facts, beside: home.id } };
}

/** The work, with the write as its newest version. */
export function extend(work: Work, write: Write): Work {
  const { version: id, parent, at, content, replaces } = write;
  const earlier = work.versions.map((version) =>
    replaces && version.id === parent
      ? { ...version, isLandmark: true }
      : version,
  );
  const versions = [...earlier, { id, parent, at, size: content.bytes.length }];
  return { ...work, versions, chosenAt: Math.max(work.chosenAt, at) };
}
