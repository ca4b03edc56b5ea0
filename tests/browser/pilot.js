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
  const words = await visit.element.evaluate(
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

/** Lands on the wide zone. `hold` takes "Thrust", "Right" or nothing. */
export async function land(visit, hold) {
  await hold("Thrust");
  await visit.tick(0.2);
  let held = "Thrust";
  while (await isIn(visit, "flying")) {
    const [x, y, vx, vy, attitude] = await read(
      visit,
      "x",
      "y",
      "vx",
      "vy",
      "attitude",
    );
    const [height, fall] = [y / 256 + 400, -vy / 32];
    let wanted;
    if (vx > 700) wanted = x / 256 > -85 && "Thrust";
    else if (attitude < 6) wanted = "Right";
    else
      wanted =
        fall > Math.sqrt(50 ** 2 + 700 * Math.max(0, height)) && "Thrust";
    if (wanted !== held) await hold(wanted);
    held = wanted;
    await visit.tick(0.05);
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
