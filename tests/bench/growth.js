// Ten times the input: how much more time and memory the command takes.

import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRepo } from "../browser/museum.js";
import { report, timed } from "./report.js";

/** Noise aside, neither may pass ten. */
const MOST = 12;

const repeated = (count, text) =>
  Array.from({ length: count }, (_, at) => text(at)).join("\n");

/** Each makes its input, so many times the usual size, and gives the command's arguments. */
const JOBS = {
  "Assembling 3,000 lines": (times) => {
    const part = (part) =>
      `Part\n100/\n${repeated(3000, (line) => `w${part}x${line},\tlac w${part}x${(line * 7) % 3000}`)}\nstart 100`;
    writeFileSync(
      "long.mac",
      repeated(times, part).replace("\n", "\nlongnames\n"),
    );
    return [
      "asm",
      "pdp1",
      "long.mac",
      "-o",
      "long.rim",
      "--listing",
      "long.lst",
    ];
  },
  "Compiling a game of 20 rooms": (times) => {
    const source = inRepo("tapes/examples/lighthouse");
    cpSync(source, `source${times}`, { recursive: true });
    for (const [folder, ending] of [
      ["logic", "lgc"],
      ["pictures", "pic"],
    ]) {
      const room = readdirSync(join(source, folder)).find((name) =>
        name.startsWith("1-"),
      );
      for (let number = 10; number < 10 + 20 * times; number++)
        cpSync(
          join(source, folder, room),
          `source${times}/${folder}/${number}.${ending}`,
        );
    }
    return ["agi", "build", `source${times}`, "-o", `game${times}`];
  },
  "Playing it for 10 minutes": (times) => [
    "agi",
    "run",
    `game${times}`,
    "--seconds",
    `${600 * times}`,
  ],
  "A 10-minute visit to the lander": (times) => {
    const flying = repeated(
      3000 * times,
      (turn) => `deposit pad ${turn % 5}00000\nrun 0.2`,
    );
    const tape = inRepo("dist/tapes/lander.rim");
    writeFileSync(
      "visit",
      `mount ${tape}\npress read-in\nrun 30\n${flying}\nrecord visit${times}`,
    );
    return ["console", "pdp1", "visit"];
  },
  "Replaying its recording": (times) => ["replay", `visit${times}`],
};

/** The least of three times, and the peak memory that GNU time reports. */
async function cost(command) {
  const [program, seconds] = [inRepo("target/release/afterglow"), []];
  const measured = ["--format=%M", "--output=peak", program, ...command];
  while (seconds.length < 3)
    seconds.push(
      await timed(() => execFileSync("time", measured, { stdio: "pipe" })),
    );
  return [Math.min(...seconds), Number(readFileSync("peak", "utf8"))];
}

export async function benchGrowth() {
  console.log(
    "\nTen times the input takes so many times the time, and the memory",
  );
  if (spawnSync("time", ["--version"]).status !== 0)
    return console.log("  This needs GNU time (apt install time)");
  const [home, folder] = [
    process.cwd(),
    mkdtempSync(join(tmpdir(), "afterglow-")),
  ];
  process.chdir(folder);
  for (const [what, prepare] of Object.entries(JOBS)) {
    const [usual, tenfold] = [await cost(prepare(1)), await cost(prepare(10))];
    const ratios = tenfold.map((figure, at) => figure / usual[at]);
    report(
      `  ${what}`,
      ratios.map((ratio) => ratio.toFixed(1)).join(", "),
      Math.max(...ratios) <= MOST,
    );
  }
  process.chdir(home);
  rmSync(folder, { recursive: true });
}
