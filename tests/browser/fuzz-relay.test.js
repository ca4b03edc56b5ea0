// Damaged requests and messages, to an `afterglow serve` of this file's own on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import fc from "fast-check";
import { startServer } from "./evening.js";
import { damagedJson, damagedText, fuzz } from "./fuzzing.js";
import { End } from "./sockets.js";

const CODE = "BCDFG";
const SECRET = "not for guests";

const folder = mkdtempSync(join(tmpdir(), "afterglow-"));
const site = join(folder, "site");
mkdirSync(join(site, "room"), { recursive: true });
writeFileSync(join(site, "room/index.html"), "0123456789");
writeFileSync(join(site, ".secret"), SECRET);
writeFileSync(join(folder, "secret"), SECRET);
symlinkSync(folder, join(site, "door"));

const server = await startServer({ dir: site });
after(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

// Requests

/** The whole answer, as text. */
async function ask(path, header = "Accept: */*") {
  const socket = connect(server.port, "127.0.0.1");
  const lines = [
    `GET ${path} HTTP/1.1`,
    "Host: localhost",
    "Connection: close",
  ];
  socket.write([...lines, header, "", ""].join("\r\n"));
  let answer = "";
  socket.on("data", (data) => {
    answer += data;
  });
  // A refusal may end in a reset.
  socket.on("error", () => {});
  await new Promise((resolve) => socket.on("close", resolve));
  return answer;
}

async function checkAnswer([path, header]) {
  const answer = await ask(path, header);
  assert.match(answer, /^HTTP\/1\.[01] [234]/);
  assert.ok(!answer.includes(SECRET));
  const [, onward = ""] = answer.match(/^location: (.*)/im) ?? [];
  assert.equal(new URL(onward, "http://localhost").host, "localhost");
  return answer.includes("456");
}

const paths = damagedText(
  ["/room/", "/room", "/room/index.html", "/secret", "/door/secret", "/relay"],
  ["/", "\\", ".", "/..", "%2e", "%2f", "%5c", "%00", "%ff", "%", "?", "#"],
);
const headers = damagedText(
  [
    "Range: bytes=2-7",
    "If-Modified-Since: Thu, 01 Jan 1970 00:00:00 GMT",
    "Accept-Encoding: gzip;q=0.5",
  ],
  [..."-,09", "99999999999999999999"],
);

fuzz(
  "any request is answered, with nothing from beyond the site",
  {
    inputs: fc.oneof(fc.tuple(paths), fc.tuple(fc.constant("/room/"), headers)),
    rounds: 300,
  },
  checkAnswer,
);

test("a folder's address needs one slash before it, and so leads on to no other host", async () => {
  assert.match(await ask("/room"), /^location: \/room\/\r/m);
  for (const path of ["room", "//room"])
    assert.match(await ask(path), /^HTTP\/1.1 404/);
});

// Messages

/** Gives the next thing that an end hears for which `isIt` holds. */
function nextHeard(end, isIt) {
  return new Promise((resolve, reject) => {
    const closed = (code) => reject(new Error(`it was closed with ${code}`));
    end.socket.once("close", closed);
    end.on("heard", function listener(text) {
      if (!isIt(text)) return;
      end.off("heard", listener);
      end.socket.off("close", closed);
      resolve(text);
    });
  });
}

const kiosk = new End(server.port, "kiosk", CODE);
await once(kiosk.socket, "ping");
after(() => kiosk.drop());

/** A new phone says something, which the kiosk must hear as it was said. */
async function seat(text) {
  const phone = new End(server.port, "guest", CODE);
  assert.equal(await phone.status, 101);
  const hearing = nextHeard(kiosk, (news) => "said" in JSON.parse(news));
  phone.send(text);
  const { said } = JSON.parse(await hearing);
  assert.equal(said.text, text);
  return { phone, line: said.line };
}

/** No phone has this line. */
const LINE = 4_000_000_000;
const ORDERS = [
  { tell: { lines: [LINE], text: "{}" } },
  { close: { line: LINE } },
  { remove: { line: LINE } },
];
const orders = fc.oneof(
  damagedJson(ORDERS).map((order) => JSON.stringify(order)),
  damagedText(ORDERS.map((order) => JSON.stringify(order))),
);
const words = damagedText(['{"kind":"wake"}'], [...'"\\']).filter(
  (text) => text !== "" && text.isWellFormed(),
);

fuzz(
  "whatever the kiosk has ordered, the relay passes any words on unchanged",
  { inputs: fc.tuple(orders, words), rounds: 100 },
  async ([order, text]) => {
    kiosk.send(order);
    // The relay answers in turn, so it has then dealt with the order.
    kiosk.socket.ping();
    await once(kiosk.socket, "pong");
    const { phone, line } = await seat(text);
    try {
      const hearing = nextHeard(phone, () => true);
      kiosk.send({ tell: { lines: [line], text } });
      assert.equal(await hearing, text);
    } finally {
      phone.drop();
    }
    return true;
  },
);
