// What an exhibit does while nobody can be watching it.

import { report } from "./report.js";

const NAMES = [
  "mouse",
  "lander",
  "menace",
  "rhymes",
  "speedrun",
  "tx0",
  "pdp1",
  "agi",
];

/** Runs in the page, before its own scripts. A hidden page is one whose frames the browser withholds. */
function countWakings() {
  window.wakings = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name].bind(window);
    window[name] = (work, ...rest) =>
      schedule(
        (...given) => {
          if (window.isHidden && name === "requestAnimationFrame") return;
          window.wakings++;
          work(...given);
        },
        ...rest,
      );
  }
}

const STATES = {
  playing: () => {},
  paused: (element) => element.pause(),
  "off screen": (element) => {
    element.play();
    element.style.marginTop = "3000px";
  },
  hidden: (element) => {
    element.style.marginTop = "";
    window.isHidden = true;
  },
};

/** The frames and timers that run in so many milliseconds of each state. */
async function wakingsOf(museum, name, milliseconds) {
  const visit = await museum.visit(`exhibits/${name}/`, {
    realTime: true,
    before: countWakings,
  });
  if (name === "speedrun") await visit.sees("The autopilot takes");
  // The page has a timer of its own, which installs the museum.
  await visit.page.waitForTimeout(3000);
  const [counts, count] = [{}, () => visit.page.evaluate(() => window.wakings)];
  for (const [state, enter] of Object.entries(STATES)) {
    await visit.element.evaluate(enter);
    await visit.page.waitForTimeout(500);
    const before = await count();
    await visit.page.waitForTimeout(milliseconds);
    counts[state] = (await count()) - before;
  }
  return counts;
}

export async function benchIdle(museum) {
  console.log(
    `\nFrames and timers in a second: ${Object.keys(STATES).join(", ")}`,
  );
  for (const name of NAMES) {
    const counts = Object.values(await wakingsOf(museum, name, 1000));
    report(
      `  ${name}`,
      counts.join(", "),
      counts[0] > 0 && Math.max(...counts.slice(1)) === 0,
    );
  }
}
