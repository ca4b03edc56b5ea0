// The `afterglow` command of 0.1.0, to time today's against. It is built from the repository's history, once.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { inRepo } from "../browser/museum.js";

const COMMIT = "de2697c";
const COMMAND = inRepo("target/released/afterglow");
const SOURCE = inRepo("target/released/source");

function checkOut() {
  const archive = `${SOURCE}/source.tar`;
  mkdirSync(SOURCE, { recursive: true });
  try {
    execFileSync("git", ["archive", "--output", archive, COMMIT], {
      cwd: inRepo("."),
    });
  } catch (cause) {
    throw new Error(
      `the bench needs commit ${COMMIT}: run it in a clone with the whole history`,
      { cause },
    );
  }
  execFileSync("tar", ["-xf", archive], { cwd: SOURCE });
}

/** Its path. */
export function releasedCommand() {
  if (existsSync(COMMAND)) return COMMAND;
  checkOut();
  const build = ["build", "--release", "--locked", "--bin", "afterglow"];
  execFileSync("cargo", [...build, "--target-dir", "target"], {
    cwd: SOURCE,
    stdio: "inherit",
  });
  renameSync(`${SOURCE}/target/release/afterglow`, COMMAND);
  rmSync(SOURCE, { recursive: true });
  return COMMAND;
}
