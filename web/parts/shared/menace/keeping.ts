// Boxes from a file go beside the visitor's own, and not over them.

import type { Machine } from "../../../element/machine.ts";
import { perMachine } from "../per-machine.ts";

/** For each part by which a file can come in. The keeper must be there to set the boxes aside. */
export const keepBeforeFiles = perMachine(({ files, keeping }: Machine) => {
  files.handlers.push({
    async prepare(bytes): Promise<Uint8Array> {
      await keeping.keeper();
      return bytes;
    },
  });
});
