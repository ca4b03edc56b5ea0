// Source files that the visitor opens, and the source and tapes that they download.

import { one } from "../../common/dom.ts";
import { bytesOf } from "../../common/fetching.ts";
import { download } from "../../common/files.ts";
import type { Bench } from "./bench.ts";
import { modelNamed } from "./models.ts";
import type { Runner } from "./runner.ts";

export function downloadSource({ listing }: Bench): void {
  const { file, program } = listing;
  download(file, new Blob([program.files[file] ?? ""]));
}

export function downloadTape({ listing }: Bench): void {
  const tape = listing.tape();
  if (!tape) return;
  const { main, model } = listing.program.original;
  const stem = main.replace(/\.\w+$/, "");
  download(stem + modelNamed(model).tapeExtension, tape);
}

/** Files that are picked together are one program, which is run at once. */
export function connectPicker(
  { machine, module, panel, library, listing }: Bench,
  runner: Runner,
): void {
  const picker = one<HTMLInputElement>(panel, "[type=file]");

  async function open(files: File[]): Promise<void> {
    const texts = new Map<string, string>();
    for (const file of files)
      texts.set(file.name, module.textOf(await bytesOf(file)));
    listing.choose(
      library.addOpened(machine.host.model(), Object.fromEntries(texts)),
    );
    await runner.run();
  }

  picker.addEventListener("input", () => {
    const files = [...(picker.files ?? [])];
    // Or the same file could not be picked twice.
    picker.value = "";
    if (files.length > 0) open(files).catch(machine.report);
  });
}
