// A visitor's own files in the reader. They are judged by the workbench's module, which an exhibit
// that only runs never fetches.

import type { Computer } from "#computer";
import type * as Workbench from "#workbench";
import { bytesOf } from "../../common/fetching.ts";
import { once } from "../../common/once.ts";
import { loadWasm } from "../../common/scripts.ts";
import type { Machine } from "../../element/machine.ts";

export const loadWorkbench = once(() =>
  loadWasm<typeof Workbench>("workbench"),
);

/** Only puts a file in the reader. Text is punched in the machine's own code. */
export async function mountFile(
  { host, hardware }: Machine<Computer>,
  file: File,
): Promise<void> {
  const bytes = await bytesOf(file);
  const { punchText } = await loadWorkbench();
  hardware.mount(punchText(host.model(), bytes) ?? bytes);
}
