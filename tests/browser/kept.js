// Looks into the browser's store from outside, and makes it misbehave.

import assert from "node:assert/strict";
import { eventually } from "./museum.js";

/** The works of a kind that are in the database, latest first, each version with its bytes. */
export async function kept(visit, kind) {
  const works = await visit.page.evaluate(async (kind) => {
    const done = (request) =>
      new Promise((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    if (!(await indexedDB.databases()).some(({ name }) => name === "afterglow"))
      return [];
    const database = await done(indexedDB.open("afterglow"));
    const tables = database.transaction(["works", "contents"]);
    const works = await done(
      tables.objectStore("works").index("kind").getAll(kind),
    );
    for (const version of works.flatMap((work) => work.versions)) {
      version.bytes = (
        await done(tables.objectStore("contents").get(version.id))
      ).bytes.toBase64();
    }
    database.close();
    return works;
  }, kind);
  for (const version of works.flatMap((work) => work.versions)) {
    version.bytes = Buffer.from(version.bytes, "base64");
  }
  return works
    .filter((work) => !work.deletedAt)
    .sort((a, b) => b.chosenAt - a.chosenAt);
}

/** Waits until the database has so many works of a kind, and gives them. */
export function keeps(visit, kind, count) {
  return eventually(async () => {
    const works = await kept(visit, kind);
    assert.equal(works.length, count, `works of the kind ${kind}`);
    return works;
  });
}

/** From now on this tab finds the disk full, or has room again. */
export function fillStore(visit, isFull = true) {
  return visit.page.evaluate((isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    const refuse = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = isFull ? refuse : window.realPut;
  }, isFull);
}

/** Runs before a page's scripts. Tabs then hear nothing of each other, as when one is frozen. */
export function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
}

/** Saves an AGI game through its own dialogue: in the slot that it suggests, unless keys move that. */
export async function saveGame(visit, name, ...moves) {
  await visit.keys("F5", ...moves, "Enter");
  await visit.command(`type "${"\\b".repeat(26)}${name}\\n"`);
  await visit.tick(1, 20);
}

/** The names that the game's own Restore dialogue lists. */
export function listedSaves(visit, expected) {
  return eventually(async () => {
    await visit.command("typed");
    await visit.keys("F7");
    const text = JSON.parse(await visit.command("typed"));
    await visit.keys("Escape");
    const names = [...text.matchAll(/^ ?\d+ (.*?) *$/gm)].map(
      ([, name]) => name,
    );
    assert.deepEqual(
      names.filter((name) => name !== "-"),
      expected,
    );
  });
}

export async function train(visit, games) {
  for (const line of [
    "set rules refill",
    "set opponent random",
    `run games ${games}`,
  ]) {
    await visit.command(line);
  }
}

export async function nameMoment(visit, name) {
  await visit.open("time-machine");
  const field = visit.page.getByLabel("A name for the save");
  if (!(await field.isVisible())) await visit.press("Share and save", 0);
  await field.fill(name);
  await visit.press("Keep it", 0);
  await visit.page
    .getByRole("button", { name: `Go back to ${name}`, exact: true })
    .first()
    .waitFor();
}

/** Puts a line at the head of one of the files on the workbench. */
export async function prependLine(visit, file, line) {
  await visit.page.getByLabel("File", { exact: true }).selectOption(file);
  await visit.page
    .getByRole("textbox", { name: "The source" })
    .press("Control+Home");
  await visit.page.keyboard.insertText(`${line}\n`);
}
