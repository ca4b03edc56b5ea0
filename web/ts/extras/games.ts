// A visitor's own AGI games. The rest is fetched once one is brought, or if some may be kept.

import type { Context, Hooks } from "../extra.ts";
import type * as Own from "./own-games.ts";

export function connect(context: Context): Hooks {
  const { root } = context;
  const exhibit = context.exhibit as unknown as {
    gameId(): string | undefined;
  };
  const own = (): Promise<typeof Own> => context.extra("own-games");
  const ours = exhibit.gameId();
  const menu = root.querySelector<HTMLSelectElement>("[name=interpreter]");
  const withOwn = (action: (module: typeof Own) => Promise<void>): unknown =>
    own().then(action).catch(context.report);
  root.addEventListener("loaded", () => {
    const isBrought = root.toggleAttribute(
      "data-brought",
      exhibit.gameId() !== ours,
    );
    if (isBrought && menu)
      withOwn(({ showInterpreters }) => showInterpreters(context, menu));
  });
  root
    .querySelector("[name=reinterpret]")
    ?.addEventListener("click", () =>
      withOwn(({ chooseInterpreter }) =>
        chooseInterpreter(context, menu?.value ?? ""),
      ),
    );
  if (context.remembers)
    context.preparations.push(own().then(({ list }) => list(context)));

  return {
    open(brought: DataTransfer | HTMLInputElement): () => Promise<void> {
      const items = brought instanceof DataTransfer ? [...brought.items] : [];
      const entries = items.map((item) => item.webkitGetAsEntry());
      const files = [...(brought.files ?? [])];
      return async () => (await own()).open(context, entries, files);
    },
  };
}
