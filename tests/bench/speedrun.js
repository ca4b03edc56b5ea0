// The search of all seeds, natively and in the page, and the solver against the annealer.

import { execFileSync } from "node:child_process";
import { inRepo } from "../browser/museum.js";
import { releasedCommand } from "./released.js";
import { report, timed } from "./report.js";

const TURNS = 3;

/** Each contender's least time, over turns that are taken in rotation. */
async function sideBySide(contenders) {
  const least = {};
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [name, run] of Object.entries(contenders))
      least[name] = Math.min(least[name] ?? Infinity, await timed(run));
  }
  return least;
}

/** With 0 threads, it takes one for each core. */
function seeds(command, game, threads = 0) {
  const env = { ...process.env, RAYON_NUM_THREADS: String(threads) };
  execFileSync(command, ["seeds", inRepo(game)], { stdio: "ignore", env });
}

/** Each release has its own rhyme game, and a survey of that one alone. */
async function benchCommand() {
  const ours = inRepo("target/release/afterglow");
  const theirs = releasedCommand();
  const { released, alone, shared } = await sideBySide({
    released: () => seeds(theirs, "tapes/released/0.1.0/rhymes.zip"),
    alone: () => seeds(ours, "dist/tapes/rhymes.zip", 1),
    shared: () => seeds(ours, "dist/tapes/rhymes.zip"),
  });
  const share = (time) => `${(time / released).toFixed(2)} of 0.1.0's time`;
  report("  afterglow seeds, as in 0.1.0", `${released.toFixed(1)} s`);
  report(
    "  afterglow seeds, on one thread",
    `${alone.toFixed(1)} s of 10, ${share(alone)}`,
    alone <= 10,
  );
  report(
    "  afterglow seeds, on every core",
    `${shared.toFixed(1)} s, ${share(shared)}, against a third`,
    shared <= released / 3,
  );
}

export async function benchSpeedrun(museum) {
  console.log("\nRanking every seed, and proving the winner");
  await benchCommand();

  const visit = await museum.visit("exhibits/speedrun/", { realTime: true });
  await visit.page.getByText("The autopilot takes").waitFor();
  const inPage = await timed(async () => {
    await visit.page
      .getByRole("button", { name: "Find the luckiest moment" })
      .click();
    await visit.page
      .getByText("proven best")
      .first()
      .waitFor({ timeout: 300_000 });
  });
  report(
    "  In the page, with the game playing",
    `${inPage.toFixed(1)} s of 60`,
    inPage <= 60,
  );
  await visit.page.close();

  const { whole, single } = JSON.parse(
    execFileSync(inRepo("target/release/examples/against_annealing")),
  );
  const times = ({ annealer, solver }) =>
    `${Math.round(annealer / solver)} times the solver's time`;
  report(
    `  Annealing them, ${whole.trials} trials each`,
    times(whole),
    whole.annealer >= 100 * whole.solver,
  );
  report("  Annealing one, without swaps", times(single));
}
