// The note `source`, in which a moment carries the program that was on the workbench. See docs/formats.md.

import type { Source } from "#workbench";
import { areTexts } from "../../store/documents.ts";
import { FIRST_RELEASED } from "../../store/labels.ts";
import type { Original, Originals } from "./originals.ts";

/** Of one of the museum's programs, it has only the edited files. */
export interface SourceNote extends Source {
  /** The program's; or its tape's, if it is the museum's. */
  name: string;
  /** The sha256 of the museum's source that was edited. */
  original?: string;
}

export function isSource(value: unknown): value is Source {
  const { model, main, files } = (value ?? {}) as Partial<Source>;
  const isNamed = typeof model === "string" && typeof main === "string";
  return isNamed && areTexts(files) && Object.hasOwn(files, main);
}

/** The whole source that a note stands for, and what it was edited from. Nothing, if it is malformed. */
export async function readNote(
  value: unknown,
  originals: Originals,
): Promise<{ source: Source; original?: Original } | undefined> {
  const note = value as SourceNote | undefined;
  if (!areTexts(note?.files)) return undefined;
  const original = await originals.get(
    typeof note.name === "string" ? note.name : "",
    note.original ?? FIRST_RELEASED,
  );
  const files = { ...original?.source.files, ...note.files };
  const source = { model: note.model, main: note.main, files };
  return isSource(source) ? { source, original } : undefined;
}
