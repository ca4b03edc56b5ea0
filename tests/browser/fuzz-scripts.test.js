// Damaged links, and damaged scripts of a page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { assertRefusal, damagedJson, damagedText, fuzz } from "./fuzzing.js";
import { DIST, fetchFile, load, REPO } from "./modules.js";

const fetched = [];
globalThis.fetch = (url) => {
  fetched.push(url.href);
  return fetchFile(url);
};

const web = await load(
  "element/guide/guide",
  "element/guide/lines",
  "element/keeper/packing",
  "element/moment",
  "common/base64url",
  "common/moment-format",
  "parts/shared/originals",
  "parts/shared/source-note",
  "tools/embed/limits",
);
const format = await web.loadMomentFormat();

// Links

const folder = new URL("tests/moments/", REPO);
const links = readdirSync(folder).map((name) =>
  readFileSync(new URL(name, folder), "utf8")
    .match(/QUdtb[\w-]+/)
    .at(0),
);
const open = (link) => format.unpack(web.fromLink(link));
const moments = links.map(open);

fuzz(
  "a damaged link is refused, or opens as it was made",
  { inputs: damagedText(links, ["=", "%20", ".", ")", "A"]), rounds: 500 },
  (link) => {
    let moment;
    try {
      moment = open(link);
    } catch (problem) {
      assertRefusal(problem);
      return false;
    }
    const made = moments.find(({ exhibit }) => exhibit === moment.exhibit);
    assert.deepEqual(moment, made);
    return true;
  },
);

const NOTES = {
  began: 1200,
  game: "Harbour",
  source: {
    name: "sum",
    model: "pdp1",
    main: "sum.mac",
    files: { "sum.mac": "Sum\n100/\n" },
  },
};

fuzz(
  "any notes come back from a link, whichever of the two packers wrote it",
  {
    inputs: fc.tuple(fc.constantFrom(...moments), damagedJson([NOTES])),
    rounds: 100,
  },
  ([sample, note]) => {
    const moment = { ...sample, notes: { note } };
    for (const pack of [web.pack, format.pack])
      assert.deepEqual(open(web.toBase64Url(pack(moment))), moment);
    return true;
  },
);

const originals = new web.Originals([{ name: "another.rim.json" }]);

fuzz(
  "the note of a link's source gives a whole source, or nothing",
  { inputs: damagedJson([NOTES.source]), rounds: 300 },
  async (note) => {
    const read = await web.readNote(note, originals);
    if (!read) return false;
    const { model, main, files } = read.source;
    for (const text of [model, files[main], ...Object.values(files)])
      assert.equal(typeof text, "string");
    return true;
  },
);

// Scripts

const SCRIPTS = [
  "scene Spiral; wait 1.5; click Spiral # and then\npause; resume",
  'type "a; b # \\" c"; set speed 0.5; start afresh',
  "load lander.rim\r\nreplay opening.afterglow",
  "make energy 50; await examine ac is not 007; plan 3:40",
  "click Download; tap 0.5 0.25",
];
const WORDS = [
  ...';#"\\-./',
  "e9",
  " 2",
  "click ",
  "scene ",
  "Download",
  "%2e",
];
const scripts = damagedText(SCRIPTS, WORDS);

fuzz(
  "each line of a script is one line, and reads the same again",
  { inputs: scripts, rounds: 1000 },
  (script) => {
    const lines = web.linesOf(script);
    assert.deepEqual(web.linesOf(lines.join("\n")), lines);
    return lines.length > 0;
  },
);

test("a comment goes on to the end of its line", () => {
  assert.deepEqual(web.linesOf("run 1 # one\u2028clear"), ["run 1"]);
});

test("a long line of quotation marks that never close is read at once", () => {
  const line = `type ${'"\\'.repeat(1_000_000)}n`;
  assert.deepEqual(web.linesOf(`${line}\nrun 1`), [line, "run 1"]);
});

/** A machine on which no time need pass, and a room with two buttons. They note what is done to them. */
function standIn() {
  const done = { pressed: [], speeds: [], commands: [] };
  const buttons = ["Spiral", "Download"].map((textContent) => ({
    textContent,
    closest() {},
    matches() {},
    animate() {},
    click: () => done.pressed.push(textContent),
  }));
  const room = { querySelectorAll: () => buttons };
  const desk = { room, stages: () => [room], loadAllParts() {} };
  let played = 0;
  let onFrame;
  const machine = {
    exhibit: { name: "mouse", description: { restart: "clear" } },
    events: {
      on: (_, listener) => {
        onFrame = listener;
      },
      emit() {},
      latest() {},
    },
    files: { loadQuietly() {} },
    player: {
      command: (line) => done.commands.push(line),
      play() {},
      repeat() {},
    },
    host: {
      played: () => played,
      hurry() {
        played += 60_000;
        onFrame();
      },
      setSpeed: (speed) => done.speeds.push(speed),
      reading: () => ({ kind: "word" }),
      beginCommand: () => "0",
      obey() {},
      isBusy() {},
      symbol() {},
    },
  };
  const pausing = { pause() {}, keep: (action) => action() };
  const stopped = new AbortController().signal;
  const pacing = { isHurried: () => true };
  const guide = new web.Guide(machine, desk, stopped, pacing, pausing);
  return { guide, done };
}

function mayAFrameRun(script) {
  try {
    web.checkPresses(script, { actions: [{ label: "Spiral" }] });
    return true;
  } catch (problem) {
    assertRefusal(problem);
    return false;
  }
}

fuzz(
  "a script's verbs stay in bounds, fetch only the museum's files, and in a frame press no other button",
  { inputs: scripts, rounds: 200 },
  async (script) => {
    const { guide, done } = standIn();
    fetched.length = 0;
    for (const line of web.linesOf(script)) {
      await guide.obey(line).catch((problem) => {
        // These say only how to write the line.
        if (!/^(write|name) /.test(problem.message)) assertRefusal(problem);
      });
    }
    for (const url of fetched)
      assert.match(
        url.replace(DIST, ""),
        /^(tapes|exhibits\/mouse)\/\w[^/%]*$/,
      );
    for (const speed of done.speeds) assert.ok(speed > 0 && speed <= 100);
    for (const line of done.commands)
      assert.doesNotMatch(line, /^deposit \S+ -?(NaN|Infinity)$/);
    if (mayAFrameRun(script)) assert.ok(!done.pressed.includes("Download"));
    return done.pressed.length > 0;
  },
);

test("a verb does not pass over words that it has no use for", async () => {
  const { guide } = standIn();
  for (const line of [
    "pause 5",
    "resume 5",
    "start afresh now",
    "set speed 1 000",
    "tap 0 0 0",
  ])
    await assert.rejects(guide.obey(line), /^Error: write /, line);
});
