// Finds installed programs.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of `names` that is on PATH, or in one of `others`. */
export function findProgram(names, others = []) {
  const folders = [...process.env.PATH.split(delimiter), ...others];
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}
