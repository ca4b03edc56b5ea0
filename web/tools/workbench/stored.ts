// A program as it is kept in the store, and as a moment's notes carry it. See docs/formats.md.

import type { SourceNote } from "../../parts/shared/source-note.ts";
import type { KeptProgram } from "../../store/labels.ts";
import type { Program } from "./program.ts";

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
