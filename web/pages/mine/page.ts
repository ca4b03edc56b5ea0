// The page of all that a visitor has kept.

import { one, setText } from "../../common/dom.ts";
import { acceptDrops, download } from "../../common/files.ts";
import { fetchCatalogue } from "../../common/released.ts";
import { sentence, withCommas } from "../../common/words.ts";
import { exportWorks, importWorks } from "../../store/archive.ts";
import { openStore } from "../../store/open.ts";
import type { Store } from "../../store/store.ts";
import { Describer, type Room, sizeOf } from "./describing.ts";
import { Shelves } from "./shelves.ts";

const main = one(document, "main");
const outcome = one(main, ".outcome");
const undoButton = one(outcome, "button");
/** What the Undo button would do. */
let undoing: (() => Promise<unknown>) | undefined;

function say(words: string, undo?: () => Promise<unknown>): void {
  setText(one(outcome, "p"), words);
  undoing = undo;
  undoButton.hidden = !undo;
  if (undo) undoButton.focus({ preventScroll: true });
}

function attempt(action: () => Promise<unknown>): void {
  action().catch((problem: unknown) => say(sentence(problem)));
}

function counted(count: number): string {
  return `${withCommas(count)} thing${count === 1 ? "" : "s"}`;
}

async function showSpaceTaken(store: Store): Promise<void> {
  const works = store.list({});
  const versions = store.everything().flatMap((work) => work.versions);
  const size = versions.reduce((sum, version) => sum + version.size, 0);
  const isSafe = await navigator.storage?.persisted?.();
  const promise = isSafe
    ? "This browser has promised not to clear it."
    : "A browser may clear a site that it has not seen for a while, so export what you value.";
  const words =
    works.length > 0
      ? `${counted(works.length)}, in ${sizeOf(size)}. ${promise}`
      : "";
  setText(one(main, ".room-taken"), words);
  one<HTMLButtonElement>(main, "[name=export]").disabled = works.length === 0;
}

async function exportEverything(store: Store): Promise<void> {
  const works = store.list({});
  // Sweden writes a date as 2026-12-31, which sorts.
  const day = new Date().toLocaleDateString("sv");
  download(`afterglow-${day}.zip`, await exportWorks(store, works));
  say(`Exported ${counted(works.length)}, with every version.`);
}

async function importFile(store: Store, file: File): Promise<void> {
  say("Importing…");
  const { fresh, known, areStored } = await importWorks(store, file);
  if (fresh > 0) void navigator.storage?.persist?.();
  // If not, the store has said why.
  if (!areStored) return;
  const already = known > 0 ? ` ${known} were here already.` : "";
  say(`Imported ${counted(fresh)}.${already}`);
}

function connectExportAndImport(store: Store): void {
  const picker = one<HTMLInputElement>(main, "[type=file]");
  function take({ files }: DataTransfer | HTMLInputElement): void {
    const file = files?.[0];
    if (file) attempt(() => importFile(store, file));
    // Or the same file could not be picked twice.
    picker.value = "";
  }
  picker.addEventListener("input", () => take(picker));
  picker.disabled = false;
  acceptDrops(document.body, take);
  one(main, "[name=export]").addEventListener("click", () => {
    attempt(() => exportEverything(store));
  });
}

function undo(): void {
  if (undoing) attempt(undoing);
  say("It is back.");
}

async function open(): Promise<void> {
  // Without the catalogue all is still listed, though our games go unnamed.
  const [store, catalogue] = await Promise.all([
    openStore(),
    fetchCatalogue().catch(() => []),
  ]);
  const rooms: Room[] = JSON.parse(main.dataset.rooms ?? "");
  const describer = new Describer(store, rooms, catalogue);
  const shelves = new Shelves({ store, describer, attempt, say });
  function show(): void {
    shelves.show();
    attempt(() => showSpaceTaken(store));
  }

  store.onChange(show);
  store.onTrouble((problem) => say(sentence(problem)));
  if (!store.database) {
    say(
      "This browser forbids the museum to keep anything: allow this site to.",
    );
  }
  connectExportAndImport(store);
  undoButton.addEventListener("click", undo);
  show();
  main.ariaBusy = null;
}

attempt(open);
