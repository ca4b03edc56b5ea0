// Damaged messages of a meetup, in both directions: greetings, names, mazes and flights.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  assertRefusal,
  damagedBytes,
  damagedJson,
  damagedText,
  fuzz,
} from "./fuzzing.js";
import { fetchFile, load } from "./modules.js";

/** The last that was opened. It connects to nothing. */
let socket;
globalThis.WebSocket = class {
  listeners = {};
  constructor() {
    socket = this;
  }
  addEventListener(kind, listener) {
    this.listeners[kind] = listener;
  }
  send() {}
  close() {}
};
globalThis.fetch = (url) =>
  url.pathname.endsWith("/relay")
    ? Response.json({ relay: 1, isHost: true, addresses: [] })
    : fetchFile(url);

const web = await load(
  "pages/join/line",
  "pages/kiosk/activities/contest/inspection",
  "pages/kiosk/activities/contest/judge",
  "pages/kiosk/activities/mazes/book",
  "pages/kiosk/meetup/guests",
  "pages/kiosk/meetup/parcels",
  "pages/kiosk/meetup/switchboard",
  "pages/shared/meetup/manifest",
  "pages/shared/meetup/mazes",
  "common/base64url",
);

/** As JSON with damaged values, or with damaged text. */
function damagedMessages(messages) {
  const texts = messages.map((message) => JSON.stringify(message));
  const values = damagedJson(messages).map((each) => JSON.stringify(each));
  return fc.oneof(values, damagedText(texts, [...'{}[]",:\\']));
}

function assertTexts(message, names) {
  for (const name of names) assert.equal(typeof message[name], "string", name);
}

/** It keeps its entries as the store would. */
function newNotebook() {
  const entries = {};
  const set = (changes) =>
    Object.assign(entries, JSON.parse(JSON.stringify(changes)));
  return { entries, set };
}

// What each end hears

const TOKEN = "0123456789abcdef";
const PARCEL = {
  id: TOKEN,
  title: "Yours",
  exhibit: "mouse",
  moment: "QUdtbw",
};

let heard;
new web.Switchboard("BCDFG", {
  said(_, message) {
    heard = message;
  },
});
while (!socket) await new Promise(setImmediate);
const kioskSocket = socket;

fuzz(
  "the kiosk hears only whole messages of a phone",
  {
    inputs: damagedMessages([
      { kind: "hello", token: TOKEN, name: "Ada" },
      { kind: "act", round: TOKEN, act: { kind: "vote", square: 4 } },
      { kind: "wake" },
      { kind: "kept", id: TOKEN },
    ]),
    rounds: 500,
  },
  (text) => {
    heard = undefined;
    const data = JSON.stringify({ said: { line: 1, text } });
    kioskSocket.listeners.message({ data });
    if (!heard) return false;
    const texts = {
      hello: ["token", "name"],
      act: ["round"],
      kept: ["id"],
      wake: [],
    };
    assertTexts(heard, texts[heard.kind]);
    return true;
  },
);

fuzz(
  "a phone hears only whole messages of the kiosk",
  {
    inputs: damagedMessages([
      { kind: "welcome", event: "Tonight", name: "Ada" },
      { kind: "refused", why: "that name is taken tonight: give another" },
      { kind: "keepsake", ...PARCEL },
      {
        kind: "showing",
        exhibit: "mouse",
        title: "The mouse",
        state: "open",
        activity: { round: TOKEN, offer: 0, view: { ahead: 1 } },
      },
    ]),
    rounds: 500,
  },
  (data) => {
    let message;
    const hear = (whole) => {
      message = whole;
    };
    const refused = (why) => hear({ kind: "refused", why });
    new web.Line({ code: "BCDFG" }, { heard: hear, refused });
    let last;
    try {
      socket.listeners.message({ data });
      last = message;
    } finally {
      // The host removes the guest, so that the phone does not try again.
      socket.listeners.close({ code: 4004 });
    }
    if (!last) return false;
    const texts = {
      welcome: ["event", "name"],
      refused: ["why"],
      keepsake: ["id", "title", "exhibit", "moment"],
      showing: ["exhibit", "title", "state"],
    };
    assertTexts(last, texts[last.kind]);
    if (last.kind === "showing" && last.activity)
      assert.ok(Number.isInteger(last.activity.offer));
    return true;
  },
);

fuzz(
  "the kiosk holds only whole parcels, whatever was kept",
  { inputs: damagedJson([[PARCEL]]), rounds: 200 },
  (held) => {
    const notebook = newNotebook();
    notebook.set({ guest: held });
    const parcels = new web.Parcels(notebook).heldFor("guest");
    for (const parcel of parcels) assertTexts(parcel, Object.keys(PARCEL));
    return parcels.length > 0;
  },
);

// Names

const NAMES = ["Ada L", "Zoë", "e\u0301\u0302", "👩‍🚀", "x"];

/** As the room reads it. */
function looksOf(name) {
  const seen = name.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return seen.normalize().replace(/\s+/g, " ").trim().toLowerCase();
}

function checkName(given) {
  const notebook = newNotebook();
  const guests = new web.Guests(notebook);
  const others = NAMES.map((name) => guests.nameOf(guests.enrol(name, name)));
  let id;
  try {
    id = guests.enrol(TOKEN, given);
  } catch (problem) {
    assert.match(problem.message, /^(give a name|that name is taken)/);
    assert.equal(guests.everyone.length, NAMES.length);
    return false;
  }
  const name = guests.nameOf(id);
  assert.ok(!["", ...others.map(looksOf)].includes(looksOf(name)));
  assert.doesNotMatch(name, /[\p{Cc}\p{Cs}\p{Bidi_Control}]|\p{M}{3}/u);
  assert.ok([...name].length <= 16);
  assert.equal(new web.Guests(notebook).nameOf(id), name);
  return true;
}

fuzz(
  "a guest's name can be seen, stays on its line, and looks like nobody else's",
  { inputs: damagedText(NAMES), rounds: 500 },
  checkName,
);

test("what cannot be seen makes no name, and no new one", () => {
  for (const name of ["\u3164", "\u200d", "Ada\u2060 L", "Ada \u200b L"])
    assert.equal(checkName(name), false, escape(name));
  assert.ok(checkName("q\u0301\u0301\u200b\u0301\u0301"));
  assert.ok(checkName("👨‍🚀"));
});

// Mazes

const BOXES = 4;
const MAZE = {
  verticals: [0b10001, 0b10101, 0b11001, 0b10001],
  horizontals: [0b10011, 0b10101, 0b11001, 0b10001],
  start: { x: 0, y: 0 },
  cheese: { x: 3, y: 3 },
};

/** By walking: whether he finds the cheese, and never gets out. */
function canBeRun({ verticals, horizontals, start, cheese }) {
  const seen = new Set();
  function walk(x, y) {
    if (Math.min(x, y) < 0 || Math.max(x, y) >= BOXES) seen.add("out");
    if (seen.has("out") || seen.has(`${x} ${y}`)) return;
    seen.add(`${x} ${y}`);
    if (!(verticals[y] & (1 << x))) walk(x - 1, y);
    if (!(verticals[y] & (2 << x))) walk(x + 1, y);
    if (!(horizontals[x] & (1 << y))) walk(x, y - 1);
    if (!(horizontals[x] & (2 << y))) walk(x, y + 1);
  }
  walk(start.x, start.y);
  return seen.has(`${cheese.x} ${cheese.y}`) && !seen.has("out");
}

const walls = fc.array(
  fc.oneof(
    { arbitrary: fc.nat(7).map((inner) => 0b10001 | (inner << 1)), weight: 12 },
    { arbitrary: fc.nat(63), weight: 1 },
  ),
  { minLength: BOXES, maxLength: BOXES },
);
const redrawn = fc
  .record({ verticals: walls, horizontals: walls })
  .map((lines) => ({ ...MAZE, ...lines }));

fuzz(
  "a maze that is taken can be run, and is still waiting after a restart",
  { inputs: fc.oneof(damagedJson([MAZE]), redrawn), rounds: 500 },
  (maze) => {
    if (web.faultIn(maze, BOXES)) return false;
    assert.ok(canBeRun(maze));
    const notebook = newNotebook();
    const open = () => new web.Book(notebook, BOXES, () => false);
    open().take("guest", "ticket", maze);
    assert.deepEqual(open().waiting.get("guest").maze, maze);
    return true;
  },
);

// Flights

const manifest = await web.fetchManifest("lander");
const judge = await web.Judge.open({
  name: "lander",
  manifest,
  offer: { seconds: 1 },
  ended: new AbortController().signal,
});
const host = judge.computer.host();
const opening = web.readLog(host.recording());

function fly() {
  for (const buttons of [0o100000, 0o500000, 0, 0o200000, 0o100000, 0]) {
    host.holdButtons(buttons);
    host.hurry(50);
  }
  return host.recording();
}

/** Each input after the opening, as the machine itself has read it. */
function inputsFlown() {
  const { inputs } = web.readLog(host.recording());
  return inputs.slice(opening.inputs.length);
}

fuzz(
  "a flight that passes inspection has only buttons in it, as the machine reads it too",
  { inputs: damagedBytes([fly()]), rounds: 400 },
  async (recording) => {
    let result;
    try {
      result = await judge.replay(judge.admit(web.toBase64Url(recording)));
    } catch (problem) {
      assertRefusal(problem);
      return false;
    }
    assert.ok(result.seconds <= 1);
    for (const { kind, fields } of inputsFlown()) {
      assert.deepEqual([kind, fields[0]], [3, "pad"]);
      assert.equal(fields[1] & ~0o700000, 0);
    }
    return true;
  },
);
