// `node tools/prepare-lab.js LAB FILE`, where LAB is a manifest's `[lab]` as JSON: has the lab's own
// solver work out all that the lab opens with. web/parts/lab/prepared.ts reads the file.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";

/** Solving takes a second or two, which is too long to do at every change of a style sheet. */
const CACHE = "target/prepared";

const [lab, file] = process.argv.slice(2);
const { game: name, time } = JSON.parse(lab);
const wasm = readFileSync("target/bindings/lab.wasm");
const game = inflateSync(readFileSync(`dist/tapes/${name}.game`));
const survey = readFileSync(`dist/tapes/${name}.survey`);
const symbols = readFileSync(`dist/tapes/${name}.symbols.json`);

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

function bytesAsText(_key, value) {
  if (!(value instanceof Uint8Array)) return value;
  return { bytes: Buffer.from(value).toString("base64url") };
}

function startOf(solver) {
  const seed = solver.seedAt(time);
  const rooms = solver.scatter(seed);
  if (!rooms) return undefined;
  const times = solver.times(seed);
  const route = solver.solve(rooms);
  const drawing = solver.draw(rooms, route.steps);
  const flight = solver.fly(seed, route);
  return { time, seed, times, rooms, route, drawing, flight };
}

async function prepare() {
  const module = await import(pathToFileURL("target/bindings/lab.js"));
  module.initSync({ module: wasm });
  const solver = new module.Lab(game, survey, JSON.parse(symbols));
  const prepared = {
    gameHash: sha256(game),
    surveyHash: sha256(survey),
    country: solver.country(),
    start: startOf(solver),
  };
  return JSON.stringify(prepared, bytesAsText);
}

const thisScript = readFileSync(fileURLToPath(import.meta.url));
const inputs = [thisScript, wasm, game, survey, symbols, time];
const cached = `${CACHE}/${sha256(inputs.map(sha256).join())}.json`;
if (!existsSync(cached)) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cached, await prepare());
}
writeFileSync(file, readFileSync(cached));
