// Guests take turns at the control boxes, from their phones.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { standIn } from "../releases/stand-in.js";
import { axe } from "./axe.js";
import { openEvening, playUntil, takeHome } from "./evening.js";
import { kept } from "./kept.js";
import { afterglow, eventually, tape } from "./museum.js";

const evening = await openEvening();
after(() => evening.close());

const SPACEWAR = { title: "Spacewar! 3.1", file: "spacewar.rim" };
/** Leader makes it a tape that the museum does not already know. */
const STAND_IN = Buffer.concat([Buffer.alloc(10), tape("lander.rim")]);

const ticketOf = ({ page }) => page.locator(".ticket").innerText();
const boardOf = ({ page }) => page.locator(".board").innerText();

const reads = (phone, words) =>
  eventually(async () => assert.match(await ticketOf(phone), words));

const comesToRead = (kiosk, phone, words, seconds = 1) =>
  playUntil(
    kiosk,
    async () => assert.match(await ticketOf(phone), words),
    seconds,
  );

async function queue(phone) {
  await phone.page.getByRole("button", { name: "Join the queue" }).tap();
  await reads(phone, /Get ready|Your turn|next|Your place/);
}

/** Puts a finger on each of these buttons, or with none lifts them all. */
async function hold(phone, ...actions) {
  const { page } = phone;
  phone.screen ??= await page.context().newCDPSession(page);
  const touchPoints = [];
  for (const action of actions) {
    const box = await page.locator(`[data-action=${action}]`).boundingBox();
    touchPoints.push({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }
  const type = actions.length > 0 ? "touchStart" : "touchEnd";
  await phone.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const padBecomes = (kiosk, word) =>
  playUntil(
    kiosk,
    async () => assert.equal(await kiosk.command("examine pad"), word),
    0.05,
  );

/** Sends acts of its own making, as a prankster would. */
function forge({ page }, ...acts) {
  return page.evaluate((acts) => {
    for (const act of acts)
      socket.send(
        JSON.stringify({ kind: "act", round: window.activity.round, act }),
      );
  }, acts);
}

async function asHost({ page }, name) {
  await page.keyboard.press("Control+Alt+H");
  await page.getByRole("button", { name }).click();
}

const holding = (...actions) => ({ kind: "hold", actions });

/** How many emulated seconds a guest's keepsake holds, once it has been replayed. */
async function lengthOfRun(phone) {
  const file = await takeHome(phone, "Your turn");
  const [, seconds] = afterglow("replay", file).match(/^ok: \w+, ([\d.]+)/);
  return Number(seconds);
}

/** For how many guests the kiosk's store holds a keepsake. */
async function parcelsIn(kiosk) {
  const works = await kept(kiosk, "evening");
  const { versions } = works.find(({ topic }) => topic.startsWith("keepsakes"));
  return Object.keys(JSON.parse(versions.at(-1).bytes).entries).length;
}

test("guests fly the lander in turn, and each keeps a score and a run", async () => {
  const kiosk = await evening.kiosk("show=lander&idle=15");
  const ada = await evening.phone("<i>Ada</i>");
  const grace = await evening.phone("Grace");
  const alan = await evening.phone("Alan");
  for (const phone of [ada, grace, alan]) await queue(phone);
  await reads(grace, /You are next/);
  await reads(alan, /Your place in the queue.*2/s);
  await comesToRead(kiosk, ada, /Your turn/);
  assert.match(await boardOf(kiosk), /<i>Ada<\/i>.*Next.*Grace.*Alan/s);
  assert.deepEqual(await axe(ada.page, "join"), []);
  assert.deepEqual(await axe(kiosk.page, "kiosk"), []);

  // The refusal shows that the tap before it has arrived, with no frame between.
  await forge(ada, holding("thrust"), holding(), holding("left", "fire"));
  await reads(ada, /no such button/);
  await kiosk.tick(0.05, 20);
  assert.equal(await kiosk.command("examine pad"), "100000");
  await padBecomes(kiosk, "000000");
  await forge(ada, { ...holding("left"), command: "deposit score 7777" });
  await reads(ada, /cannot read that/);
  await forge(grace, holding("left"), { kind: "leave" });
  await reads(alan, /You are next/);
  await kiosk.tick(0.05, 20);
  assert.equal(await kiosk.command("examine pad"), "000000");

  // Her line stays open, and says no more.
  await forge(ada, holding("right"));
  await padBecomes(kiosk, "200000");
  await sleep(450);
  await kiosk.tick(0.1, 20);
  assert.equal(await kiosk.command("examine pad"), "000000");

  await hold(ada, "left", "thrust");
  await padBecomes(kiosk, "500000");
  await ada.setWifi(false);
  await padBecomes(kiosk, "000000");
  await ada.setWifi(true);
  await padBecomes(kiosk, "500000");
  await hold(ada);
  await padBecomes(kiosk, "000000");

  await queue(grace);
  await evening.stopServer();
  await kiosk.sees("Their phone has dropped");
  await evening.startServerAgain();
  await kiosk.sees("3 guests");
  await reads(grace, /Your place in the queue.*2/s);

  // Emulated time passes at once, and she crashes until the fuel is gone.
  await kiosk.command("run to gameover");
  await comesToRead(kiosk, ada, /The game is over. You scored [1-9]/, 0.05);
  const [, score] = (await ticketOf(ada)).match(/scored (\d+)/);
  assert.equal(await kiosk.page.locator("dialog[open]").count(), 0);
  const adasSeconds = await lengthOfRun(ada);

  await comesToRead(kiosk, alan, /Your turn/);
  await hold(alan, "thrust");
  await padBecomes(kiosk, "100000");
  await hold(alan);
  await comesToRead(kiosk, alan, /You pressed nothing/, 3);
  assert.ok((await lengthOfRun(alan)) < adasSeconds);

  await reads(grace, /Get ready|Your turn/);
  await asHost(kiosk, "Skip this turn");
  await reads(grace, /The host has ended your turn/);

  await kiosk.page.reload();
  const scores = kiosk.page.locator("dialog.scores ol");
  await eventually(async () =>
    assert.match(await scores.textContent(), RegExp(`<i>Ada</i> ${score}`)),
  );
});

test("two fly at once from a tape on the shelf, and one that cannot be fetched says so", async () => {
  const kiosk = await evening.kiosk("show=pdp1");
  const context = kiosk.page.context();
  await standIn(context, evening, STAND_IN, SPACEWAR);
  const refuse = (route) => route.abort();
  await context.route("**/spacewar.rim", refuse);
  await kiosk.reload();
  const ada = await evening.phone("Ada");
  await queue(ada);
  await comesToRead(kiosk, ada, /tape could not be fetched/);
  assert.match(await boardOf(kiosk), /tape could not be fetched/);

  await context.unroute("**/spacewar.rim", refuse);
  await queue(ada);
  await comesToRead(kiosk, ada, /Your turn.*The needle/s);
  const grace = await evening.phone("Grace");
  await queue(grace);
  await reads(grace, /Your turn.*The wedge/s);
  await hold(ada, "fire");
  await hold(grace, "right", "thrust");
  await padBecomes(kiosk, "040006");

  // She came late, so she stays on when the game ends.
  await kiosk.command("press stop");
  await comesToRead(kiosk, ada, /The game is over/, 0.05);
  await reads(grace, /Get ready.*The needle/s);
  await padBecomes(kiosk, "000000");
});

test("a guest plays the rhyme game until their time is up", async () => {
  const kiosk = await evening.kiosk("show=rhymes");
  const ada = await evening.phone("Ada");
  await queue(ada);
  await comesToRead(kiosk, ada, /Your turn/);
  await ada.page.getByRole("button", { name: "Enter" }).tap();
  await playUntil(kiosk, async () =>
    assert.equal(await kiosk.command("examine room"), "48"),
  );
  assert.deepEqual(await axe(ada.page, "join"), []);

  // A thumb that stays down outlasts the turn's idle time, and the kiosk's.
  await hold(ada, "left");
  await comesToRead(kiosk, ada, /Time is up/, 5);
  assert.ok((await lengthOfRun(ada)) >= 180);
});

/** Runs in the page. Notes when the keepsakes were first laid out, and whether that was before the controls. */
function noteKeepsakesShown() {
  new MutationObserver(() => {
    if (!document.querySelector(".keepsakes li")?.checkVisibility()) return;
    const early = !document.querySelector(".remote > *");
    window.keepsakesShown ??= { early, at: performance.now() };
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

test("a run that ends while its phone is away outlasts a reload of the kiosk, and then of the phone", async () => {
  const kiosk = await evening.kiosk("show=lander");
  const ada = await evening.phone("Ada");
  await queue(ada);
  await comesToRead(kiosk, ada, /Your turn/);
  await hold(ada, "thrust");
  await padBecomes(kiosk, "100000");
  await kiosk.tick(1, 20);
  const address = ada.page.url();
  await ada.page.goto("about:blank");
  await asHost(kiosk, "Skip this turn");
  await eventually(async () => assert.equal(await parcelsIn(kiosk), 1));

  await kiosk.reload();
  await ada.page.goto(address);
  const seconds = await lengthOfRun(ada);
  assert.ok(seconds >= 1);
  await eventually(async () => assert.equal(await parcelsIn(kiosk), 0));
  await ada.press("Play", 0);
  const controls = ada.page.locator(".remote button:visible").first();
  await controls.waitFor();
  // The controls come late, and must not push the keepsake from under a finger.
  await ada.page.route("**/exhibit.json", async (route) => {
    await sleep(300);
    await route.continue();
  });
  await ada.page.addInitScript(noteKeepsakesShown);
  await ada.page.reload();
  await controls.waitFor();
  assert.equal(await lengthOfRun(ada), seconds);
  const { early, at } = await ada.page.evaluate(() => window.keepsakesShown);
  // On a busy computer the page may have given up waiting.
  assert.ok(!early || at >= 3000);
});

test("a removed guest leaves their seat and the scores, and a turn that the wall cuts short is kept", async () => {
  const kiosk = await evening.kiosk("show=lander,rhymes");
  const { page } = kiosk;
  const scores = page.locator("dialog.scores ol");
  const rude = await evening.phone("Rude");
  const ada = await evening.phone("Ada");
  async function crash(phone) {
    await queue(phone);
    await comesToRead(kiosk, phone, /Your turn/);
    await hold(phone, "thrust");
    await padBecomes(kiosk, "100000");
    await kiosk.tick(0.2, 20);
    await hold(phone);
    await padBecomes(kiosk, "000000");
    await kiosk.command("run to burn");
    await kiosk.command("run 1");
  }

  await crash(rude);
  await rude.page.getByRole("button", { name: "End my turn" }).tap();
  await reads(rude, /You scored/);
  await queue(rude);
  assert.match(await scores.textContent(), /^Rude \d+$/);
  await page.keyboard.press("Control+Alt+H");
  await page.getByRole("listbox", { name: "Guests" }).selectOption("Rude");
  await page.getByRole("button", { name: "Remove the guest" }).click();
  await page.keyboard.press("Escape");
  await eventually(async () => assert.equal(await scores.textContent(), ""));
  await eventually(async () =>
    assert.doesNotMatch(await boardOf(kiosk), /Rude|Guest 1/),
  );

  await crash(ada);
  const [, microseconds] = (await kiosk.command("status")).split(" ");
  await page.locator("nav [value=rhymes]").click();
  assert.ok(Math.abs((await lengthOfRun(ada)) - microseconds / 1e6) < 1);
  assert.match(await scores.textContent(), /^Ada [1-9]\d*$/);
});
