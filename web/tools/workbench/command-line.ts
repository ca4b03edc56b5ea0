// A field for commands, with a log of what they print.

import { one } from "../../common/dom.ts";
import { sentence } from "../../common/words.ts";
import type { Bench } from "./bench.ts";
import type { Figures } from "./figures.ts";

/** In characters. */
const LOG_LENGTH = 20_000;

export function connectCommandLine(
  { machine, panel }: Bench,
  figures: Figures,
): void {
  const field = one<HTMLInputElement>(panel, "[name=command]");
  const log = one(panel, "[role=log]");

  async function obey(line: string): Promise<void> {
    // It wipes the memory, so what the visitor had there is kept first.
    if (/^\s*clear\b/i.test(line)) {
      machine.events.emit("leaving");
      machine.events.emit("landmark");
    }
    const printed = await machine.player.command(line).catch(sentence);
    log.textContent = `${log.textContent}> ${line}\n${printed}\n`.slice(
      -LOG_LENGTH,
    );
    log.scrollTop = log.scrollHeight;
    figures.show();
  }

  field.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    void obey(field.value);
    field.value = "";
  });
}
