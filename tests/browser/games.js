// Other builds of our own AGI games.

import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterglow, inRepo } from "./museum.js";

/** The zip of the game in a folder of tapes/, with one more tune. */
export function changedGame(folder) {
  return builtGame({ "sounds/200-bell.tune": "unit 15 a4 a4" }, folder);
}

/** The zip of a game in a folder of tapes/, with these files added or replaced. */
export function builtGame(sources, folder = "examples/lighthouse") {
  const scratch = mkdtempSync(join(tmpdir(), "afterglow-"));
  const [source, built] = [join(scratch, "source"), join(scratch, "built")];
  cpSync(inRepo(`tapes/${folder}`), source, { recursive: true });
  for (const [path, text] of Object.entries(sources))
    writeFileSync(join(source, path), text);
  afterglow("agi", "build", source, "-o", built);
  const files = readdirSync(built).map((name) => [
    name,
    readFileSync(join(built, name)),
  ]);
  rmSync(scratch, { recursive: true });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}
