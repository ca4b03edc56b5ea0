// What an exhibit that remembers opens with.

import type * as Saves from "../extras/kept-saves.ts";
import { type Bookmark, leaveBookmark, takeBookmark } from "../store/tab.ts";
import { newestOf, type Work } from "../store/work.ts";
import type { Keeper } from "./keeper.ts";
import { offer } from "./offer.ts";

function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType(
    "navigation",
  ) as PerformanceNavigationTiming[];
  return entry !== undefined && entry.type !== "navigate";
}

/** One that the visitor has chosen on the page of all that they have kept. */
async function openChosen(keeper: Keeper, id: string): Promise<void> {
  const { context, store } = keeper;
  const work = store.everything().find((each) => each.id === id);
  if (!work)
    throw new Error(
      "that is not kept in this browser: import it on the page “Mine”",
    );
  if (work.kind === "program")
    return (await context.tool("workbench")).openKept(work);
  if (work.kind !== "game" && work.kind !== "save") return keeper.open(work);
  const { bytes } = await store.read(newestOf(work).id);
  if (work.kind === "game") return context.load(bytes);
  return (await context.extra<typeof Saves>("kept-saves")).resumeSave(
    context,
    bytes,
  );
}

async function openLink(
  keeper: Keeper,
  address: string,
  open: () => Promise<void>,
  bookmark?: Bookmark,
): Promise<void> {
  const { machine, name, ended: signal } = keeper.context;
  const link = machine.sha256(new TextEncoder().encode(address));
  // The keeper has heard of it first, and has kept the present.
  const mark = (): void =>
    keeper.work && leaveBookmark(name, { link, work: keeper.work.id });
  addEventListener("pagehide", mark, { signal });

  const isBack = bookmark?.link === link && wasReloaded();
  const reached = keeper
    .lines()
    .find(({ id }) => isBack && id === bookmark.work);
  if (reached) return keeper.open(reached);
  await open();
  keeper.note({ link }, "On from a link");
  const playedOn = keeper.lines().filter(({ facts }) => facts.link === link);
  offer(
    keeper,
    "You have played on from here before, and that is kept.",
    playedOn,
  );
}

async function resume(keeper: Keeper, work: Work): Promise<void> {
  try {
    await keeper.open(work);
  } catch (problem) {
    const { message } = problem as Error;
    const more = `“${work.name}” would not open, and has been left alone: ${message}`;
    throw Object.assign(new Error(more), problem);
  }
  const aside = keeper.lines().filter(({ id }) => id === work.facts.beside);
  // MENACE has buttons of its own for that.
  if (work.kind === "visit")
    offer(keeper, "Your game from before this one is kept too.", aside, () =>
      keeper.settle(),
    );
}

/** `openNamed` opens whatever the element itself holds or names. */
export async function arrive(
  keeper: Keeper,
  openNamed: () => Promise<void>,
): Promise<void> {
  const { element, report } = keeper.context;
  const chosen = element.getAttribute("kept");
  const link = element.getAttribute("moment") || element.getAttribute("src");
  const bookmark = takeBookmark(keeper.context.name);
  if (chosen) return openChosen(keeper, chosen);
  if (link) return openLink(keeper, link, openNamed, bookmark);

  const lines = keeper.lines();
  const [latest] = lines;
  await openNamed();
  if (!latest || !keeper.resumesItself)
    return offer(keeper, "Your last visit here is kept.", lines);
  const attempt = (): Promise<void> =>
    resume(keeper, latest).catch((problem: unknown) =>
      report(problem, attempt),
    );
  await attempt();
  if (!keeper.work)
    offer(keeper, "An earlier one is kept too.", lines.slice(1));
}
