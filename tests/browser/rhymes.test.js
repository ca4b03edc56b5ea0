import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openMuseum, PHONE } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const room = async (visit) => Number(await visit.command("examine v0"));
const child = async (visit) =>
  (await visit.command("examine o0")).split(" ").map(Number);

test("by touch alone, a child is chosen, walks east, takes the can and opens the map", async () => {
  const visit = await museum.visit("exhibits/rhymes/", PHONE);
  async function tap(x, y, seconds) {
    const { width, height } = await visit.canvas.boundingBox();
    await visit.canvas.tap({
      position: { x: (width * x) / 160, y: (height * (y + 8.5)) / 200 },
    });
    await visit.tick(seconds, 20);
  }
  await tap(80, 80, 0.5);
  await tap(37, 130, 4);
  assert.deepEqual([await room(visit), (await child(visit))[2]], [32, 2]);
  await tap(158, 136, 5);
  await tap(158, 136, 10);
  assert.equal(await room(visit), 34);
  // Too high up the can for a walk to that very pixel to reach it.
  const [x, y] = (await visit.command("examine o1")).split(" ").map(Number);
  await tap(x + 12, y - 10, 8);
  assert.equal(await visit.command("examine i27"), "255");
  await visit.page.getByRole("button", { name: "Map", exact: true }).tap();
  await visit.tick(0.3);
  assert.equal(await room(visit), 46);
  await tap(80, 80, 0.3);
  assert.equal(await room(visit), 34);
});

test("a gamepad starts the game, and walks only while it is pushed", async () => {
  const visit = await museum.visit("exhibits/rhymes/");
  async function hold(axes, pressed, seconds) {
    await visit.page.evaluate(
      (gamepad) => {
        navigator.getGamepads = () => [gamepad];
      },
      { axes, buttons: [{ pressed }] },
    );
    await visit.tick(seconds);
  }
  for (const pressed of [true, false, true, false])
    await hold([0, 0], pressed, 0.2);
  await hold([-1, 0], false, 1);
  await hold([0, 0], false, 1);
  const [x, y] = await child(visit);
  assert.ok(
    (await room(visit)) === 32 && y === 140 && Math.abs(x - 56) <= 2,
    `${x}, ${y}`,
  );
});

test("an arrow key walks while it is held", async () => {
  const visit = await museum.visit("exhibits/rhymes/");
  const { keyboard } = visit.page;
  for (const key of ["Space", "Enter"]) {
    await keyboard.press(key);
    await visit.tick(0.2);
  }
  await keyboard.down("ArrowRight");
  await visit.tick(1);
  await keyboard.up("ArrowRight");
  await visit.tick(1);
  const [x] = await child(visit);
  assert.ok(Math.abs(x - 96) <= 2, `${x}`);
});
