import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

/** Runs in the page. Gives how the tour ended, and after how many seconds. */
async function playTour(element) {
  let ending;
  element.addEventListener("toured", ({ detail }) => {
    ending = detail;
  });
  await element.open("tour");
  for (let seconds = 0; seconds < 300; seconds += 0.2) {
    if (ending)
      return {
        ...ending,
        seconds,
        notice: element.shadowRoot.querySelector(".notice p").textContent,
      };
    window.tick(0.2, 10);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

for (const name of readdirSync(inRepo("static/exhibits"))) {
  test(`the ${name} tour plays to its end, and hands over`, async () => {
    const visit = await museum.visit(`exhibits/${name}/`, {
      viewport: { width: 400, height: 700 },
    });
    if (name === "speedrun") await visit.sees("The autopilot takes");
    const { finished, seconds, notice } =
      await visit.element.evaluate(playTour);
    assert.deepEqual([finished, notice], [true, ""]);
    assert.ok(seconds > 45 && seconds < 150, `${seconds} s`);
    await visit.sees("Your turn.");
  });
}

test("a touch takes over from a tour, and what was there before can be had back", async () => {
  const visit = await museum.visit("exhibits/mouse/");
  await visit.command("deposit 410 123");
  await visit.open("tour");
  await visit.until("examine 410", /740303/, 2);
  await visit.canvas.click();
  await visit.sees("Over to you.");
  await visit.press("Back to where I was");
  await visit.until("examine 410", /000123/, 5);
});
