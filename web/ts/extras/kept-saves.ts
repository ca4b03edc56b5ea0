// Keeps an AGI game's saves. They belong to the game, and are listed in every build of it.

import type * as Agi from "#agi";
import type { Context } from "../extra.ts";
import { fetchBytes } from "../files.ts";
import { SaveSlots } from "../keeping/save-slots.ts";
import { find } from "../missing.ts";
import { inMuseum } from "../panel.ts";
import { familyOf, fetchCatalogue } from "../released.ts";
import { describeSave } from "../store/saved-game.ts";

const tandy = (context: Context): Agi.Exhibit =>
  context.exhibit as unknown as Agi.Exhibit;

/** In the build of the game that made it. */
export async function resumeSave(
  context: Context,
  save: Uint8Array,
): Promise<void> {
  const { bytes } = await find(context, describeSave(save).build);
  context.replace(() => tandy(context).resumeSave(bytes, save));
}

export async function keep(context: Context): Promise<void> {
  const { root, hooks, report, ended } = context;
  const exhibit = tandy(context);
  const [keeper, catalogue] = await Promise.all([
    context.tool("keeper"),
    fetchCatalogue(),
  ]);
  const slots = new SaveSlots(context, exhibit, keeper.store, catalogue);

  /** A new game is played on today's build, though the last one was on an earlier. */
  async function catchUp(): Promise<void> {
    const build = exhibit.gameId() ?? "";
    const family = familyOf(catalogue, build);
    const current = catalogue.find(
      ({ name, isCurrent }) => name === family && isCurrent,
    );
    if (!current || current.sha256 === build) return;
    await context.load(await fetchBytes(inMuseum(current.file)));
  }

  // These two are called while the machine is still at work.
  hooks.saved = (...save): void => queueMicrotask(() => slots.saved(...save));
  hooks.turned = (isNewGame): void =>
    queueMicrotask(() => {
      if (!isNewGame) return void root.dispatchEvent(new Event("turning"));
      keeper.turnOver();
      catchUp().catch(report);
    });
  root.addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-command=clear]"))
      catchUp().catch(report);
  });
  root.addEventListener("loaded", () => slots.forget());
  root.addEventListener("notes", () => slots.welcomeGuests());
  keeper.store.onChange(() => slots.fill(), ended);
  await slots.fill();
}
