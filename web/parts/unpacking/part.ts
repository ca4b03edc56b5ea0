// An AGI machine takes only a packed game, so this packs each zip or disk on its way in. It is never seen.

import type { Machine, Part } from "../../element/machine.ts";
import { loadUnpacker } from "../shared/game.ts";
import { perMachine } from "../shared/per-machine.ts";

const packFiles = perMachine(({ files, module }: Machine) => {
  files.handlers.push({
    async prepare(bytes) {
      const kind = module.kindOf(bytes);
      if (kind !== "other") return bytes;
      const { fromFile } = await loadUnpacker();
      return fromFile(bytes);
    },
  });
});

export const part: Part = {
  connect: (_, machine) => packFiles(machine),
};
