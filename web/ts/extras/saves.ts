// An AGI game's saves. The machine holds them by itself, so their keeping is fetched only if needed.

import type { Context, Hooks } from "../extra.ts";
import { sayOfSave } from "../keeping/saying.ts";
import type * as Kept from "./kept-saves.ts";

export function connect(context: Context): Hooks {
  const kept = (): Promise<typeof Kept> => context.extra("kept-saves");
  const resume = (save: Uint8Array): Promise<void> =>
    kept()
      .then(({ resumeSave }) => resumeSave(context, save))
      .catch((problem: unknown) => context.report(problem, () => resume(save)));
  if (context.remembers)
    context.preparations.push(kept().then(({ keep }) => keep(context)));
  return {
    wanted: resume,
    saved: () => sayOfSave(context.root, "Saved, until you leave this page."),
  };
}
