// Instructions a second: our processors, natively and in the page, beside SIMH's PDP-1.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRepo } from "../browser/museum.js";
import { report, timed } from "./report.js";

const ROUNDS = 12;
const INSTRUCTIONS = 50_000_000;

const deposits = (address, words) =>
  words
    .split(" ")
    .map((word, at) => `deposit ${(address + at).toString(8)} ${word}`);
const DATA = deposits(0o200, "0 12345 52525 777000 777000 1");
/** lac add xor ral dac spa cma isp jmp, and every 511th time lac dac jmp. */
const PDP1_LOOP = [
  ...deposits(
    0o100,
    "200200 400201 060202 661001 240200 650200 761000 460203 600100",
  ),
  ...deposits(0o111, "200204 240203 600100"),
  ...DATA,
  "deposit pc 100",
];
/** The same work: cla add add cyr sto trn com, cla add add sto trn, and then cla add sto trn. */
const TX0_LOOP = [
  ...deposits(0o100, "740000 200200 200201 600600 000200 400107 600040"),
  ...deposits(
    0o107,
    "740000 200203 200205 000203 400100 740000 200204 000203 400100",
  ),
  ...DATA,
  "deposit pc 100",
];
/** Each loop, made to fall out of its end after some thousands of those 511 times. */
const PDP1_ENDING = [
  ...deposits(0o113, "460206 600100"),
  "deposit 206 750000",
  "run to 115",
];
const TX0_ENDING = [
  ...deposits(0o117, "740000 200206 200205 000206 400100"),
  "deposit 206 760000",
  "run to 124",
];
const FLIGHT = [
  `mount ${inRepo("dist/tapes/lander.rim")}`,
  "press read-in",
  "run 30",
];

function ours(model, lines) {
  const [program, input] = [
    inRepo("target/release/afterglow"),
    lines.join("\n"),
  ];
  return execFileSync(program, ["console", model], { input, encoding: "utf8" });
}

const instructionsIn = (status) => Number(status.split(" ")[2]);

async function rateOf(work) {
  let instructions;
  const seconds = await timed(async () => {
    instructions = await work();
  });
  return instructions / seconds / 1e6;
}

const natively =
  (model, lines, ending = ["run 600"]) =>
  () =>
    rateOf(() => instructionsIn(ours(model, [...lines, ...ending, "status"])));

function inPage(museum, name, lines) {
  return async () => {
    const visit = await museum.visit(`embed/${name}/`);
    for (const line of [...lines, "run 100"]) await visit.command(line);
    const before = instructionsIn(await visit.command("status"));
    return rateOf(async () => {
      await visit.command("run 300");
      return instructionsIn(await visit.command("status")) - before;
    });
  };
}

/** Both must end the loop in the same state, or the race would mean nothing. */
function simh(folder) {
  const script = join(folder, "loop.sim");
  const lines = [...PDP1_LOOP, `step ${INSTRUCTIONS}`, "examine ac"];
  writeFileSync(script, [...lines, "quit", ""].join("\n"));
  const ac = ours("pdp1", lines).trim();
  return () =>
    rateOf(() => {
      const printed = execFileSync("pdp1", [script], {
        encoding: "utf8",
        stdio: "pipe",
      });
      if (!printed.includes(`AC:\t${ac}`))
        throw new Error(`our AC is ${ac}; SIMH says ${printed}`);
      return INSTRUCTIONS;
    });
}

export async function benchProcessors(museum) {
  console.log(
    `\nMillions of instructions a second, the best of ${ROUNDS} turns each`,
  );
  const folder = mkdtempSync(join(tmpdir(), "afterglow-"));
  const hasSimh = !spawnSync("pdp1", { input: "quit\n" }).error;
  if (!hasSimh) console.log("  For the peer, install SIMH (apt install simh)");
  const [pdp1, tx0] = [
    ["clear", ...PDP1_LOOP, "press continue"],
    ["clear", ...TX0_LOOP, "press restart"],
  ];
  const step = [`step ${INSTRUCTIONS}`];
  // Each is a name, a race, the peer's name, and how many times the peer's rate it should reach.
  const runners = [
    ...(hasSimh ? [["SIMH, loop", simh(folder)]] : []),
    ["PDP-1, loop", natively("pdp1", pdp1), "SIMH, loop", 4],
    ["PDP-1, loop by step", natively("pdp1", pdp1, step), "PDP-1, loop", 0.8],
    [
      "PDP-1, loop by run to",
      natively("pdp1", pdp1, PDP1_ENDING),
      "PDP-1, loop",
      0.8,
    ],
    ["PDP-1, lander", natively("pdp1", FLIGHT), "SIMH, loop", 3],
    [
      "PDP-1, lander by run points",
      natively("pdp1", FLIGHT, ["run points 6000000"]),
      "PDP-1, lander",
      0.8,
    ],
    ["TX-0, loop", natively("tx0-1959", tx0), "PDP-1, loop", 1],
    ["TX-0, loop by step", natively("tx0-1959", tx0, step), "TX-0, loop", 0.8],
    [
      "TX-0, loop by run to",
      natively("tx0-1959", tx0, TX0_ENDING),
      "TX-0, loop",
      0.8,
    ],
    ["PDP-1 in wasm, loop", inPage(museum, "lander", pdp1), "SIMH, loop", 2],
    ["PDP-1 in wasm, lander", inPage(museum, "lander", []), "SIMH, loop", 1.5],
    [
      "TX-0 in wasm, loop",
      inPage(museum, "mouse", tx0),
      "PDP-1 in wasm, loop",
      1,
    ],
  ];
  const best = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, race] of runners)
      best[name] = Math.max(best[name] ?? 0, await race());
  }
  rmSync(folder, { recursive: true });
  for (const [name, , peer, goal] of runners) {
    const times = best[name] / best[peer];
    const beside = times
      ? `, ${times.toFixed(2)} times ${peer} (goal ${goal})`
      : "";
    report(`  ${name}`, best[name].toFixed(0) + beside, !(times < goal));
  }

  console.log(
    "\nAGI without a window, against a goal of 1,000 times real time",
  );
  for (const game of ["lighthouse.zip", "rhymes.zip"]) {
    const script = [`mount ${inRepo(`dist/tapes/${game}`)}`, "run 20000"];
    const times = 20_000 / (await timed(() => ours("agi", script)));
    report(`  ${game}`, `${times.toFixed(0)} times real time`, times >= 1000);
  }
}
