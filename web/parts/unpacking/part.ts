// An AGI machine takes only a packed game, so this packs each zip or disk on its way in. It is never seen.

import type { Part } from "../../element/machine.ts";
import { loadUnpacker } from "../shared/game.ts";

export const part: Part = {
  connect(_, { files, module }) {
    files.handlers.push({
      async prepare(bytes) {
        const kind = module.kindOf(bytes);
        if (kind !== "other") return bytes;
        const { fromFile } = await loadUnpacker();
        return fromFile(bytes);
      },
    });
  },
};
