// The room against MENACE: votes from phones, and the crowd's boxes to take home.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { openEvening, playUntil, takeHome } from "./evening.js";
import { eventually } from "./museum.js";

const evening = await openEvening();
after(() => evening.close());

const LONGEST_QR = 1200;
const KEEPSAKE = "The crowd's MENACE";

const textOf = ({ page }, selector) =>
  page.locator(`.vote ${selector}`).textContent();

const shows = (visit, selector, text) =>
  eventually(async () => {
    const check = text instanceof RegExp ? assert.match : assert.equal;
    check(await textOf(visit, selector), text);
  });

const boardOf = async (kiosk) =>
  (await kiosk.command("examine board")).replaceAll("\n", "");

/** Plays on until these phones can vote, and gives the empty squares. */
async function nextBallot(kiosk, ...phones) {
  let board;
  await playUntil(kiosk, async () => {
    assert.match(await kiosk.command("status"), /^waiting/);
    board = await boardOf(kiosk);
    for (const { page } of phones) {
      const open = page.locator("[name=square][aria-disabled=false]");
      assert.equal(await open.count(), board.split(".").length - 1);
    }
  });
  return [...board].flatMap((mark, square) => (mark === "." ? [square] : []));
}

const touch = ({ page }, square) =>
  page.locator(`[name=square][value="${square}"]`).tap();

const arrives = ({ page }, square) =>
  page.locator(`[value="${square}"][data-arrived]`).waitFor();

async function vote(phone, square) {
  await touch(phone, square);
  await arrives(phone, square);
}

const tallyIs = (kiosk, expected) =>
  eventually(async () => {
    const cells = kiosk.page.locator(".vote .squares b");
    const votes = Object.entries(await cells.allTextContents());
    const cast = votes.filter(([, count]) => count);
    assert.deepEqual(Object.fromEntries(cast), expected);
  });

const isPlayed = (kiosk, square) =>
  playUntil(kiosk, async () =>
    assert.equal((await boardOf(kiosk))[square], "x"),
  );

/** Every bead of the opener's, and every result. */
const learning = ({ element }) =>
  element.evaluate(async (exhibit) => {
    const lines = [await exhibit.command("examine results")];
    for (let box = 1; box <= 304; box++)
      lines.push(await exhibit.command(`examine box ${box}`));
    return lines.join("\n");
  });

/** Runs in a phone. It notes the first vote that its page sent, for a prankster to alter. */
function noteVotes() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    if (text.includes('"vote"')) window.firstVote ??= JSON.parse(text);
    send.call(this, text);
  };
}

const forge = ({ page }, change) =>
  page.evaluate((change) => {
    const { act, ...message } = window.firstVote;
    window.socket.send(
      JSON.stringify({ ...message, act: { ...act, ...change } }),
    );
  }, change);

test("each guest has one vote, most votes win, and a tie goes to the earliest", async () => {
  const kiosk = await evening.kiosk("show=menace");
  const ada = await evening.phone("Ada");
  const bob = await evening.phone("Bob");
  const eve = await evening.phone("Eve", { before: noteVotes });
  const [first, second, third] = await nextBallot(kiosk, ada, bob, eve);

  // No time runs out before the first vote.
  await kiosk.tick(11, 5);
  await vote(eve, first);
  await vote(ada, third);
  await vote(ada, second);
  await shows(kiosk, ".clock", "10");
  await shows(kiosk, ".turnout", "2 of 3 voted");

  const taken = (await boardOf(kiosk)).indexOf("o");
  await forge(eve, { square: "0; clear" });
  await eve.sees("The wall did not understand that");
  await forge(eve, { square: taken });
  await eve.sees("That square is taken");
  for (let again = 0; again < 3; again++) await forge(eve, {});
  await eve.sees("Your vote is in");
  await tallyIs(kiosk, { [first]: "1", [second]: "1" });

  // With the last vote, ten seconds become two.
  await vote(bob, second);
  await kiosk.tick(0.25, 20);
  await shows(bob, ".clock", "2");
  assert.deepEqual(await axe(bob.page, "phone"), []);
  assert.deepEqual(await axe(kiosk.page, "wall"), []);
  await isPlayed(kiosk, second);
  assert.equal((await boardOf(kiosk))[first], ".");

  const [low, high] = await nextBallot(kiosk, ada, bob, eve);
  await forge(eve, { square: low });
  await eve.sees("That vote came after the move was made");
  await vote(ada, high);
  await vote(bob, low);
  await kiosk.sees("A tie goes to the earliest vote");
  await kiosk.tick(8.6, 5);
  await shows(kiosk, ".clock", "2");
  await isPlayed(kiosk, high);
});

test("a vote outlasts bad Wi-Fi and the server, a watcher is not waited for, and the beads outlast the kiosk", async () => {
  const kiosk = await evening.kiosk("show=menace");
  const ada = await evening.phone("Ada");
  const watcher = await evening.phone("Bob");
  const [first] = await nextBallot(kiosk, ada);
  const untaught = await learning(kiosk);

  await ada.setWifi(false);
  await touch(ada, first);
  await ada.sees("Sending your vote");
  await ada.sees("Trying again");
  await ada.setWifi(true);
  await arrives(ada, first);
  await evening.stopServer();
  await kiosk.sees("The server has stopped");
  await kiosk.page.getByText("2 guests").waitFor({ state: "hidden" });
  await evening.startServerAgain();
  await kiosk.sees("2 guests");
  await tallyIs(kiosk, { [first]: "1" });
  await kiosk.tick(10, 5);
  await isPlayed(kiosk, first);

  const [second] = await nextBallot(kiosk, ada);
  await vote(ada, second);
  await shows(kiosk, ".turnout", "1 of 2 voted");
  await kiosk.tick(10, 5);
  await isPlayed(kiosk, second);

  // Whoever stands at the kiosk ends the room's game, and another follows by itself.
  await playUntil(kiosk, async () => {
    if ((await kiosk.command("status")).startsWith("waiting"))
      await kiosk.element.locator("[aria-label$=empty]").first().click();
    assert.equal(await kiosk.command("examine games"), "1");
  });
  const [third] = await nextBallot(kiosk, ada, watcher);
  await vote(ada, third);
  await shows(kiosk, ".turnout", "1 of 1 voted");
  const taught = await learning(kiosk);
  assert.notEqual(taught, untaught);
  await shows(kiosk, `li[data-result=${taught[0]}] b`, "1");

  // The first window is never closed, as if it had crashed.
  const next = await kiosk.newTab("kiosk/?run&show=menace");
  await ada.press("Play", 0);
  await shows(next, `li[data-result=${taught[0]}] b`, "1");
  assert.equal(await learning(next), taught);
});

test("every guest can take home boxes that are too big for a QR code, and they open beside their own", async () => {
  const home = encodeURIComponent(evening.base);
  const kiosk = await evening.kiosk(`show=menace&home=${home}`);
  const ada = await evening.phone("Ada");
  const bob = await evening.phone("Bob");
  await nextBallot(kiosk, ada, bob);
  for (const line of ["set opponent random", "run games 300"])
    await kiosk.command(line);
  // A link to a visit need hold only its commands. After a restart, it must hold every bead.
  await kiosk.reload();
  await ada.press("Play", 0);
  await nextBallot(kiosk, ada, bob);
  await kiosk.command("set opponent person");
  await playUntil(kiosk, async () =>
    assert.ok(await ada.page.locator("[name=again]").isVisible()),
  );
  await ada.press("Play again", 0);
  await nextBallot(kiosk, ada, bob);
  const crowds = await learning(kiosk);

  for (const phone of [ada, bob]) {
    await phone.press("Take this MENACE home", 0);
    await phone.sees("Your copy is below");
  }
  assert.deepEqual(await axe(bob.page, "keepsakes"), []);

  await kiosk.press("Take it home", 0);
  await kiosk.sees(`${KEEPSAKE} is too big for a code`);
  assert.equal(
    await kiosk.page.locator("dialog.home").getAttribute("data-link"),
    ada.page.url(),
  );

  const file = readFileSync(await takeHome(ada, KEEPSAKE));
  const link = await bob.page
    .getByRole("link", { name: `Link to ${KEEPSAKE}` })
    .getAttribute("href");
  assert.ok(link.length > LONGEST_QR);

  const ways = new Map([
    [ada, () => ada.drop("crowd.afterglow", file)],
    [bob, () => bob.go(link)],
  ]);
  for (const [guest, open] of ways) {
    await guest.go("exhibits/menace/");
    for (const line of ["set opponent random", "run games 7"])
      await guest.command(line);
    const own = await learning(guest);
    await open();
    await guest.sees("Your other boxes are set aside");
    await guest.becomes("examine games", "300");
    assert.equal(await learning(guest), crowds);
    await guest.press("Back to my own boxes", 0);
    await guest.becomes("examine games", "7");
    assert.equal(await learning(guest), own);
  }
});

/** Runs in a phone. So many more guests join, vote for a square and ask for a copy. It gives their copies. */
async function bringCrowd([count, square]) {
  const { round, act } = window.firstVote;
  const crowd = [];
  for (let number = 1; number <= count; number++) {
    const socket = new WebSocket(window.socket.url);
    const say = (message) => socket.send(JSON.stringify(message));
    const copy = new Promise((resolve) =>
      socket.addEventListener("message", ({ data }) => {
        if (!data) socket.send("");
        else if (data.includes('"keepsake"')) resolve(JSON.parse(data).moment);
      }),
    );
    await new Promise((resolve) => socket.addEventListener("open", resolve));
    const token = `token ${number}`.padEnd(16, "-");
    say({ kind: "hello", token, name: `No. ${number}` });
    crowd.push({ say, copy });
  }
  for (const { say } of crowd) {
    say({ kind: "act", round, act: { ...act, square } });
    say({ kind: "act", round, act: { kind: "keep" } });
  }
  return Promise.all(crowd.map(({ copy }) => copy));
}

test("200 guests vote and get one packing between them; the host removes a voter, and skips to the count", async () => {
  const kiosk = await evening.kiosk("show=menace&host");
  const ada = await evening.phone("Ada", { before: noteVotes });
  const [first, second] = await nextBallot(kiosk, ada);
  await vote(ada, first);
  await kiosk.element.evaluate((exhibit) => {
    const { moment } = exhibit;
    window.packings = 0;
    exhibit.moment = () => {
      window.packings++;
      return moment.call(exhibit);
    };
  });
  const copies = await ada.page.evaluate(bringCrowd, [200, second]);
  assert.equal(await kiosk.page.evaluate(() => window.packings), 1);
  assert.deepEqual(copies, Array(200).fill(await kiosk.moment()));
  await tallyIs(kiosk, { [first]: "1", [second]: "200" });

  await kiosk.press("Host", 0);
  await kiosk.page
    .getByRole("listbox", { name: "Guests" })
    .selectOption({ label: "Ada" });
  await kiosk.press("Remove the guest", 0);
  await tallyIs(kiosk, { [second]: "200" });
  await kiosk.page.getByRole("button", { name: "Skip" }).click();
  await kiosk.tick(0.25, 20);
  await shows(kiosk, ".turnout", /^200 of 200 chose /);
  assert.equal((await boardOf(kiosk))[second], "x");
});
