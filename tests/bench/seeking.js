// The time machine, over a visit of half an hour.

import { report } from "./report.js";

const VISIT_SECONDS = 1800;

/**
 * Each exhibit's opening speed, and what the visitor does. Play takes a snapshot after the frame in which it
 * falls due. A command may not until it has ended, so none here is longer than half the way to the next.
 */
const VISITS = {
  mouse: [3, []],
  lander: [1, ["deposit pad 100000", "run 1", "deposit pad 0"]],
  pdp1: [1, ["set memory 65536"]],
  rhymes: [1, ["key enter", "run 1", "key enter", "run 1", "key left"]],
  menace: [1, ["set opponent random", "set pace 0.0003", "play 200000"]],
};

/** Runs in the page. */
async function carryOut(exhibit, lines) {
  for (const line of lines) await exhibit.command(line);
}

/** Runs in the page: milliseconds from each move of the scrubber until the picture is there. */
async function timeSeeks(scrubber) {
  // It changes once the machine has arrived, and its screen is painted.
  const position = scrubber.getRootNode().querySelector(".position");
  const times = [];
  for (let seek = 1; seek <= 30; seek++) {
    scrubber.value =
      Number(scrubber.min) +
      ((seek * 0.618) % 1) * (scrubber.max - scrubber.min);
    const began = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        resolve();
      });
      observer.observe(position, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      scrubber.dispatchEvent(new Event("input"));
    });
    times.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return {
    slowest: Math.max(...times),
    megabytes: Number(scrubber.title.match(/[\d.]+/)),
  };
}

export async function benchSeeking(museum) {
  console.log(
    "\nThe slowest of 30 seeks in a 30-minute visit, against 100 ms and 32 MB",
  );
  for (const [name, [speed, commands]] of Object.entries(VISITS)) {
    const visit = await museum.visit(`exhibits/${name}/`);
    const passing = Array((VISIT_SECONDS * speed) / 2).fill("run 2");
    await visit.element.evaluate(carryOut, [...commands, ...passing]);
    await visit.open("time-machine");
    const { slowest, megabytes } = await visit.page
      .getByLabel("The visit so far")
      .evaluate(timeSeeks);
    report(
      `  ${name}`,
      `${slowest.toFixed(0)} ms, ${megabytes} MB`,
      slowest <= 100 && megabytes <= 32,
    );
    await visit.page.close();
  }
}
