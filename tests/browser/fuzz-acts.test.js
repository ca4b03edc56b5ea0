// Damaged acts, from phones to each activity of a real kiosk on loopback. fuzz-meetup.test.js has the contest's.

import assert from "node:assert/strict";
import { after } from "node:test";
import fc from "fast-check";
import { openEvening } from "./evening.js";
import { damagedJson, fuzz, SECONDS } from "./fuzzing.js";
import { End } from "./sockets.js";

const skip =
  !SECONDS && "it needs a browser, so it runs only with FUZZ_SECONDS";
const evening = skip ? undefined : await openEvening();
after(() => evening?.close());

const OPEN_FLOOR = Array(8).fill(0b100000001);
const MAZE = {
  verticals: OPEN_FLOOR,
  horizontals: OPEN_FLOOR,
  start: { x: 0, y: 0 },
  cheese: { x: 1, y: 0 },
};
/** It stands for the one that is open. */
const BALLOT = "the ballot";

/** For each exhibit: good acts, and how a view shows that one was taken. */
const ACTIVITIES = {
  mouse: {
    acts: [{ kind: "drawing" }, { kind: "maze", ticket: "1", maze: MAZE }],
    hasTaken: (view) => !!view.taken,
  },
  menace: {
    acts: [
      { kind: "vote", ballot: BALLOT, square: 1 },
      { kind: "again" },
      { kind: "keep" },
    ],
    hasTaken: (view) => view.mine !== undefined || view.keptAt !== undefined,
  },
  lander: {
    acts: [
      { kind: "queue" },
      { kind: "hold", actions: ["thrust", "left"] },
      { kind: "leave" },
    ],
    hasTaken: (view) => view.state !== "watching",
  },
};

async function openWall(exhibit) {
  const kiosk = await evening.kiosk(`show=${exhibit}`);
  const code = await kiosk.page.locator(".door-sign .code").textContent();
  const errors = [];
  kiosk.page.on("pageerror", (error) => errors.push(error));
  return { kiosk, code, errors };
}

/** The same guest each time. It gives their phone, once that has been shown the activity. */
async function join(code) {
  const phone = new End(new URL(evening.base).port, "guest", code);
  await phone.status;
  const shown = new Promise((resolve) =>
    phone.on("heard", (text) => {
      const { activity } = JSON.parse(text);
      if (activity) resolve(activity);
    }),
  );
  phone.send({ kind: "hello", token: "0123456789abcdef", name: "Ada" });
  phone.send({ kind: "wake" });
  return { phone, ...(await shown) };
}

for (const [exhibit, { acts, hasTaken }] of Object.entries(ACTIVITIES)) {
  const act = fc.oneof(fc.constantFrom(...acts), damagedJson(acts));
  // The wall remembers, so a shorter list would prove nothing.
  const inputs = fc.noShrink(fc.array(act, { minLength: 20, maxLength: 40 }));
  let wall;

  fuzz(
    `no act throws on the wall of ${exhibit}, or ends its activity`,
    { inputs, rounds: 3, skip },
    async (sent) => {
      wall ??= await openWall(exhibit);
      const { phone, round, view } = await join(wall.code);
      for (const act of sent) {
        const text = JSON.stringify({ kind: "act", round, act });
        phone.send(text.replace(BALLOT, view.ballot));
      }
      // The relay passes on what was said before it tells that the line has closed.
      phone.socket.close();
      await phone.closed;
      await wall.kiosk.tick(1, 10);

      const again = await join(wall.code);
      again.phone.drop();
      assert.deepEqual(wall.errors, []);
      assert.equal(again.round, round);
      return hasTaken(again.view);
    },
  );
}
