// A program as it is kept in the store, and as a moment's notes carry it. See docs/formats.md.

import type { Source } from "#workbench";
import type { KeptProgram } from "../../store/labels.ts";
import type { Texts } from "./assembly.ts";
import type { Program } from "./program.ts";

/** The note `source`. Of one of the museum's programs, it has only the edited files. */
export interface SourceNote extends Source {
  /** The program's; or its tape's, if it is the museum's. */
  name: string;
  /** The sha256 of the museum's source that was edited. */
  original?: string;
}

export function noteOf({
  edition,
  original,
  name,
  edits,
  files,
}: Program): SourceNote {
  if (!edition) return { ...original, name, files };
  return {
    ...original,
    name: edition.tape,
    original: edition.sha256,
    files: edits,
  };
}

export function keptFormOf({
  edition,
  original,
  edits,
  files,
}: Program): KeptProgram {
  if (!edition) return { model: original.model, main: original.main, files };
  return { tape: edition.tape, original: edition.sha256, files: edits };
}

/** A link or the store may hold anything. */
export function areTexts(files: unknown): files is Texts {
  return (
    files instanceof Object &&
    Object.values(files).every((text) => typeof text === "string")
  );
}

export function isSource(value: unknown): value is Source {
  const { model, main, files } = (value ?? {}) as Partial<Source>;
  const isNamed = typeof model === "string" && typeof main === "string";
  return isNamed && areTexts(files) && Object.hasOwn(files, main);
}
