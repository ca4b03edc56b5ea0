// The lander contest: phones fly, and the kiosk replays what they hand in.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { openEvening, takeHome } from "./evening.js";
import { afterglow, eventually, inRepo } from "./museum.js";

const evening = await openEvening();
const scratch = mkdtempSync(join(tmpdir(), "afterglow-contest-"));
after(() => {
  rmSync(scratch, { recursive: true });
  return evening.close();
});

const OPENING = `mount ${inRepo("dist/tapes/lander.rim")}\npress read-in\nrun to hover\nrun 2\n`;
const tapThrust = (wait = 0.5) =>
  `run ${wait}\ndeposit pad 100000\nrun 0.2\ndeposit pad 0\n`;

/** Flies at the command line, whose score the kiosk's must match. */
function fly(script, opening = OPENING) {
  const [source, file] = [join(scratch, "script"), join(scratch, "flight")];
  writeFileSync(source, `${opening}${script}\nrecord ${file}\nexamine score\n`);
  const printed = afterglow("console", "pdp1", source);
  return { bytes: readFileSync(file), score: Number.parseInt(printed, 8) };
}

/** Runs in the page. The contest then has these keys changed. */
const offering = (changes) => `{
  const usual = window.fetch;
  window.fetch = async (...request) => {
    const response = await usual(...request);
    if (!response.url.endsWith("lander/rest.json")) return response;
    const rest = await response.json();
    const offer = rest.keys.phones.find(({ activity }) => activity === "contest");
    Object.assign(offer, ${JSON.stringify(changes)});
    return Response.json(rest);
  };
}`;

/** Presses one of the host's buttons, having chosen a `thing` that a guest has sent. */
async function asHost({ page }, button, thing) {
  await page.keyboard.press("Control+Alt+H");
  if (thing) await page.getByLabel("What guests have sent").selectOption(thing);
  for (const name of [button, "Close"])
    await page.getByRole("button", { name, exact: true }).click();
}

async function chooseContest(kiosk) {
  await kiosk.page.locator("h1:visible").click();
  await asHost(kiosk, "The contest");
}

async function openKiosk(changes = {}) {
  const before = offering(changes);
  const kiosk = await evening.kiosk("show=lander", { before });
  await chooseContest(kiosk);
  return kiosk;
}

async function openPhone(name, changes = {}) {
  const before = offering(changes);
  const phone = await evening.phone(name, { before });
  await isReady(phone);
  return phone;
}

const isReady = ({ page }) =>
  page.locator(".contest[data-ready][data-phase=waiting]").waitFor();

let handedIn = 0;
/** As a phone that has been tampered with. Gives the verdict. */
async function handIn({ page }, bytes) {
  const id = `${handedIn++}`;
  const recording = Buffer.from(bytes).toString("base64url");
  await page.evaluate(
    (act) => {
      const { round } = window.activity;
      window.socket.send(JSON.stringify({ kind: "act", round, act }));
    },
    { kind: "flight", id, recording },
  );
  return eventually(async () => {
    const verdict = await page.evaluate(() => window.activity.view.verdict);
    assert.equal(verdict?.id, id);
    return verdict;
  });
}

const hasTable = ({ page }, rows) =>
  eventually(async () => {
    const texts = await page.locator(".contest li").allTextContents();
    const words = texts.map((text) => text.trim().replace(/\s+/g, " "));
    assert.deepEqual(words, rows);
  });

async function takeOff(phone) {
  await phone.page.getByRole("button", { name: "Thrust" }).tap();
  await phone.tick(0.5, 10);
  await phone.page.locator("[data-phase=flying]").waitFor();
}

const scoreOn = async (visit) =>
  Number.parseInt(await visit.command("examine score"), 8);

async function flyUntilScored(phone, taps = 1) {
  for (let tap = 0; tap < taps; tap++) await takeOff(phone);
  await phone.command("run to burn");
  await phone.command("run to fly");
  return scoreOn(phone);
}

test("a phone's flight is scored by the kiosk, through bad Wi-Fi and a restart, and goes home", async () => {
  const kiosk = await openKiosk();
  const ada = await openPhone("<i>Ada</i>");
  const grace = await openPhone("Grace");
  assert.deepEqual(await axe(ada.page, "join"), []);

  const score = await flyUntilScored(ada);
  assert.ok(score > 0);
  await kiosk.sees("1 in the air");
  await ada.setWifi(false);
  await ada.press("Hand it in now", 0);
  await ada.sees("Handing in your flight");
  // It comes back with its Wi-Fi on.
  await ada.page.reload();
  await ada.sees(`${score} points`);
  await hasTable(kiosk, [`1 <i>Ada</i> ${score}`]);

  const file = await takeHome(ada, "Your best flight");
  assert.doesNotThrow(() => afterglow("replay", file));

  const better = fly(`${tapThrust()}run 100`);
  assert.ok(better.score > score);
  assert.equal((await handIn(grace, better.bytes)).score, better.score);
  await ada.sees(`You are number 2, with ${score}. Grace leads`);
  await kiosk.sees("On the screen: Grace's flight");
  await eventually(async () => {
    await kiosk.command("run 99");
    assert.equal(await scoreOn(kiosk), better.score);
  });
  assert.deepEqual(await axe(kiosk.page, "kiosk"), []);
  assert.deepEqual(await axe(ada.page, "join"), []);

  // The restart cuts this flight short. It is handed in once the contest is back.
  const second = await flyUntilScored(grace, 2);
  await kiosk.page.reload();
  await kiosk.sees("2 guests");
  await grace.press("Play", 0);
  await grace.page.locator("[data-phase=judged]").waitFor();
  assert.match(
    await grace.page.locator(".outcome").textContent(),
    RegExp(`${second} points.*Your best still stands`),
  );
  await hasTable(kiosk, [`1 Grace ${better.score}`, `2 <i>Ada</i> ${score}`]);
  await kiosk.sees("On the screen: Grace's flight");
  assert.match((await handIn(ada, better.bytes)).refusal, /already/);

  await asHost(kiosk, "Remove it", `Grace's flight of ${better.score}`);
  await kiosk.sees("On the screen: <i>Ada</i>'s flight");
  await asHost(kiosk, "Skip this turn");
  await kiosk.sees("The best flight plays here");
  // A game at the kiosk itself now scores again.
  await eventually(async () => {
    const recording = await kiosk.element.evaluate(async (exhibit) =>
      new TextDecoder().decode(await exhibit.recording()),
    );
    assert.doesNotMatch(recording, /pad/);
  });
  for (const line of [...tapThrust().trim().split("\n"), "run to gameover"])
    await kiosk.command(line);
  await kiosk.tick(0.1);
  await kiosk.page.getByRole("group", { name: "Your initials" }).waitFor();
});

test("a flight ends when its time is up", async () => {
  const changes = { seconds: 30 };
  const kiosk = await openKiosk(changes);
  const phone = await openPhone("Ada", changes);
  await phone.tick(1, 10);
  await phone.sees("0:30");
  await takeOff(phone);
  await phone.command("run 29");
  const score = await scoreOn(phone);
  await phone.tick(1, 10);
  await phone.sees(`${score} points`);
  await hasTable(kiosk, [`1 Ada ${score}`]);
  await phone.press("Fly again", 0);
  await isReady(phone);
  assert.equal(await scoreOn(phone), 0);
});

test("a flight ends with its game, and a second game counts for nothing", async () => {
  const changes = { seconds: 600 };
  await openKiosk(changes);
  const phone = await openPhone("Ada", changes);
  await takeOff(phone);
  await takeOff(phone);
  await phone.command("run to gameover");
  const final = await scoreOn(phone);
  await phone.tick(0.1);
  await phone.sees(`${final} points`);

  const game = `${tapThrust()}run to gameover\n`;
  const { bytes, score } = fly(`${game}${tapThrust(0.01)}run 20`);
  assert.notEqual(score, fly(game).score);
  assert.equal((await handIn(phone, bytes)).score, fly(game).score);
});

test("a recording that is no fair flight is refused, with the reason", async () => {
  const kiosk = await openKiosk();
  const phone = await openPhone("Mallory");
  const flight = `${tapThrust()}run 30\n`;
  const honest = fly(flight);
  const otherTape = Buffer.from(honest.bytes);
  otherTape[20] ^= 1;
  const ownTape = join(scratch, "own.rim");
  writeFileSync(ownTape, Buffer.alloc(10));
  // An exhibit that has left the page comes back from a snapshot.
  const snapshot = await phone.element.evaluate(async (exhibit) => {
    const place = exhibit.parentNode;
    exhibit.remove();
    await new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
    place.append(exhibit);
    return [...(await exhibit.recording())];
  });

  const withLine = (line) => fly(`${flight}${line}`).bytes;
  for (const [bytes, reason] of [
    [withLine("deposit score 7777"), /more than the buttons/],
    [withLine("deposit ss 20"), /more than the buttons/],
    [withLine("deposit pad 1"), /more than the buttons/],
    [withLine("press stop"), /more than the buttons/],
    [withLine(`mount ${ownTape}`), /tape of its own/],
    [withLine("run 153"), /over 180 seconds/],
    [fly(flight, `deposit 7000 1\n${OPENING}`).bytes, /does not begin/],
    [fly(flight, OPENING.replace("run 2", "")).bytes, /does not begin/],
    [otherTape, /does not begin/],
    [snapshot, /does not begin/],
    [honest.bytes.subarray(0, -3), /no whole recording/],
    [Buffer.alloc(64 * 1024 + 3), /over 64 KiB/],
    [fly("run 60").bytes, /scored nothing/],
  ])
    assert.match((await handIn(phone, bytes)).refusal, reason);
  await hasTable(kiosk, []);

  assert.equal((await handIn(phone, honest.bytes)).score, honest.score);
  for (const copy of [
    honest.bytes,
    withLine("deposit pad 0\nrun 0.1"),
    fly(`${tapThrust(0.50001)}run 30`).bytes,
  ])
    assert.match((await handIn(phone, copy)).refusal, /handed in already/);
  await hasTable(kiosk, [`1 Mallory ${honest.score}`]);
});
