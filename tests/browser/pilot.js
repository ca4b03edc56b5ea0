// Reads the lander's variables, and flies it.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { afterglow, inRepo } from "./museum.js";

// Two test files may be here at once.
const path = inRepo(`target/lander-${process.pid}.lst`);
afterglow("asm", "pdp1", "tapes/lander/lander.mac", "--listing", path);
const listing = readFileSync(path, "utf8");
rmSync(path);
export const symbol = (name) =>
  listing.match(new RegExp(`^(\\d{6}) ${name}$`, "m"))[1];

export async function read(visit, ...names) {
  const words = await visit.withElement(
    (element, places) =>
      Promise.all(places.map((place) => element.command(`examine ${place}`))),
    names.map(symbol),
  );
  return words
    .map((word) => Number.parseInt(word, 8))
    .map((word) => (word >> 17 ? word - 0o777777 : word));
}

export const isIn = async (visit, scene) =>
  (await visit.command(`examine ${symbol("scene")}`)) === symbol(scene);

/** Runs in the page. Flies on until the pilot wants another control than is `held`, or is down. */
async function flyOn(element, { held, symbols }) {
  async function read(name) {
    const octal = await element.command(`examine ${symbols[name]}`);
    const word = Number.parseInt(octal, 8);
    return word >> 17 ? word - 0o777777 : word;
  }

  async function choose() {
    const height = (await read("y")) / 256 + 400;
    const fall = -(await read("vy")) / 32;
    if ((await read("vx")) > 700)
      return (await read("x")) / 256 > -85 && "Thrust";
    if ((await read("attitude")) < 6) return "Right";
    return fall > Math.sqrt(50 ** 2 + 700 * Math.max(0, height)) && "Thrust";
  }

  for (;;) {
    window.tick(0.05, 20);
    if ((await read("scene")) !== Number.parseInt(symbols.flying, 8))
      return { isDown: true };
    const wanted = await choose();
    if (wanted !== held) return { wanted };
  }
}

/** Lands on the wide zone. `hold` takes "Thrust", "Right" or nothing. */
export async function land(visit, hold) {
  const names = ["scene", "flying", "x", "y", "vx", "vy", "attitude"];
  const symbols = Object.fromEntries(names.map((name) => [name, symbol(name)]));
  let held = "Thrust";
  await hold(held);
  await visit.tick(0.15, 20);
  for (;;) {
    const next = await visit.withElement(flyOn, { held, symbols });
    if (next.isDown) break;
    held = next.wanted;
    await hold(held);
  }
  await hold();
  await visit.tick(0.5);
  assert.ok(
    await isIn(visit, "landed"),
    `hazards ${await read(visit, "hazards")}`,
  );
}

export const byKeyboard = (visit) => async (button) => {
  const { keyboard } = visit.page;
  for (const key of ["ArrowUp", "ArrowRight"]) await keyboard.up(key);
  if (button)
    await keyboard.down(button === "Thrust" ? "ArrowUp" : "ArrowRight");
};
