// Small tapes for tests.

import { readFileSync, writeFileSync } from "node:fs";
import { afterglow, inRepo } from "./museum.js";

/** The tape of a program that starts at 100. */
export function assembled(model, body) {
  const stem = `target/assembled-${process.pid}`;
  writeFileSync(
    inRepo(`${stem}.mac`),
    `test\n100/\n${body}\nconstants\nstart 100\n`,
  );
  afterglow("asm", model, `${stem}.mac`, "-o", `${stem}.tape`);
  return readFileSync(inRepo(`${stem}.tape`));
}
