import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { dumpStorage } from "../releases/storage.js";
import { kept } from "./kept.js";
import { eventually, inRepo, openMuseum, PHONE, tape } from "./museum.js";
import { byKeyboard, isIn, land, read, symbol } from "./pilot.js";

const museum = await openMuseum();
after(() => museum.close());

const contactLights = (visit) =>
  visit.page
    .getByRole("group", { name: "Contact lights" })
    .locator(".lamp")
    .evaluateAll((lamps) => lamps.map((lamp) => Number(lamp.dataset.lit ?? 0)));

/** They are behind “More”, which a tool's panel shuts. */
const bestScores = (visit) =>
  visit.page
    .getByRole("list", { name: "Best scores", includeHidden: true })
    .locator("li")
    .allTextContents();

test("a landing by keyboard lights its contact light, and sense switch 1 restarts", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await land(visit, byKeyboard(visit));
  assert.deepEqual(await contactLights(visit), [0, 0, 10, 0, 0, 0]);
  assert.ok(await visit.page.getByText("Contact light!").isVisible());

  await visit.page
    .getByRole("switch", { name: "Sense switch 1: Restart" })
    .click();
  await visit.tick(0.6);
  assert.ok(await isIn(visit, "waiting"));
  assert.deepEqual(await contactLights(visit), [0, 0, 0, 0, 0, 0]);
});

test("a landing by touch, on a phone, with no scrolling", async () => {
  const visit = await museum.visit("exhibits/lander/", PHONE);
  const screen = await visit.page.context().newCDPSession(visit.page);
  let isTouching = false;
  await land(visit, async (name) => {
    if (isTouching)
      await screen.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
      });
    isTouching = Boolean(name);
    if (!name) return;
    const box = await visit.page.getByRole("button", { name }).boundingBox();
    const touchPoints = [
      { x: box.x + box.width / 2, y: box.y + box.height / 2 },
    ];
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints,
    });
  });
  assert.deepEqual(await contactLights(visit), [0, 0, 10, 0, 0, 0]);
  assert.equal(await visit.page.evaluate(() => scrollY), 0);
});

test("the briefest taps each turn the craft a notch", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await visit.page.keyboard.press("ArrowUp");
  await visit.tick(1);
  for (let tap = 0; tap < 2; tap++) {
    await visit.page.keyboard.press("ArrowLeft");
    await visit.tick(2 / 60);
  }
  await visit.tick(0.5);
  assert.deepEqual(await read(visit, "attitude"), [1]);
});

async function abandonGame(visit) {
  await visit.page.getByRole("button", { name: "Thrust" }).click();
  await visit.tick(0.5);
  await visit.command("run 600");
  await visit.tick(0.1);
  assert.ok(await isIn(visit, "encore"));
}

test("a fair game's score is kept; a tampered or replayed game's is not", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await abandonGame(visit);
  const scores = (await read(visit, "score")).map(String);
  assert.deepEqual(await bestScores(visit), scores);
  const recording = await visit.element.evaluate(async (element) => [
    ...(await element.recording()),
  ]);

  await visit.reload();
  assert.deepEqual(await bestScores(visit), scores);
  await visit.command(`deposit ${symbol("rise")} 1`);
  await abandonGame(visit);
  assert.ok(await visit.page.getByText("no score counts").isVisible());

  await visit.element.evaluate(
    (element, bytes) => element.load(new Uint8Array(bytes)),
    recording,
  );
  await visit.tick(0.1);
  await visit.command("run 700");
  await visit.tick(0.1);
  assert.ok(await isIn(visit, "encore"));
  assert.deepEqual(await bestScores(visit), scores);

  await visit.press("Start afresh");
  await abandonGame(visit);
  assert.equal((await bestScores(visit)).length, 2);
});

test("an embed neither reads nor writes the site's scores", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await abandonGame(visit);
  await eventually(async () =>
    assert.equal((await kept(visit, "scores")).length, 1),
  );
  const stored = async () =>
    JSON.stringify(await visit.page.evaluate(dumpStorage));
  await visit.page.goto(`${museum.base}embed/lander/`);
  const before = await stored();
  await visit.reload();
  assert.deepEqual(await bestScores(visit), []);
  await abandonGame(visit);
  await visit.more();
  await visit.page.locator(".scores li").waitFor();
  assert.equal(await stored(), before);
});

test("a resumed visit scores; a rewound game does not, but the next does; an altered machine never", async () => {
  const visit = await museum.visit("exhibits/lander/");
  const scoresAre = (count) =>
    eventually(async () =>
      assert.equal((await bestScores(visit)).length, count),
    );
  await abandonGame(visit);
  await scoresAre(1);
  await visit.reload();
  await visit.resume();
  await visit.tick(0.2);
  await scoresAre(1);
  await abandonGame(visit);
  await scoresAre(2);

  await visit.open("time-machine");
  // A resumed visit goes back to the reading of the tape.
  await visit.scrub(30);
  assert.ok(await isIn(visit, "flying"));
  await visit.press("Play on from here");
  await abandonGame(visit);
  await scoresAre(2);
  await abandonGame(visit);
  await scoresAre(3);

  await visit.command(`deposit ${symbol("rise")} 1`);
  await visit.reload();
  await visit.resume();
  for (const _ of [1, 2]) await abandonGame(visit);
  assert.ok(await visit.page.getByText("no score counts").isVisible());
  await scoresAre(3);
});

test("the kept recording lands on all six zones and reaches the fireworks", async () => {
  const visit = await museum.visit("exhibits/lander/");
  const bytes = [...readFileSync(inRepo("tests/recordings/lander.afterglow"))];
  await visit.element.evaluate(
    (element, bytes) => element.load(new Uint8Array(bytes)),
    bytes,
  );
  await visit.command(`run to ${symbol("fireworks")}`);
  await visit.tick(7, 30);
  assert.deepEqual(await contactLights(visit), [10, 10, 10, 10, 10, 10]);
  assert.match(
    await visit.page.getByRole("alert").textContent(),
    /exactly as it was made/,
  );
});

const readings = (visit) =>
  visit.page.locator(".instrument [data-number]").allTextContents();
const caption = (visit) => visit.page.locator(".captions p").textContent();
const control = (visit, name) => visit.page.getByRole("button", { name });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("left alone, it lands by itself, says so, and never scores", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await visit.element.evaluate((element) => {
    window.scored = 0;
    element.addEventListener("scored", () => window.scored++);
  });
  const scored = () => visit.page.evaluate(() => window.scored);
  await visit.command("run 70");
  await visit.tick(0.3);
  assert.deepEqual(await contactLights(visit), [0, 10, 0, 0, 10, 0]);
  assert.match(await caption(visit), /flying by itself/);
  assert.ok(!(await visit.page.locator(".scores").isVisible()));
  assert.equal(await scored(), 0);

  await abandonGame(visit);
  for (let round = 0; round < 8; round++) {
    await visit.command("run 40");
    await visit.tick(0.05);
  }
  assert.equal(await scored(), 1);
  assert.match(await caption(visit), /flying by itself/);
  const flight = await read(visit, "fall", "drift", "fuel");
  assert.deepEqual(await readings(visit), [...flight.map(String), "–"]);
});

test("after a restart the meters show the demonstration, and not the last flight", async () => {
  const visit = await museum.visit("exhibits/lander/");
  await visit.page.keyboard.press("ArrowUp");
  await visit.tick(8, 10);
  assert.ok(Number((await readings(visit))[0]) > 300);
  await visit.command("deposit ss 40");
  await visit.tick(0.3);
  const [fall, drift, fuel, score] = (await readings(visit)).map(Number);
  assert.ok(fall < 30, `${fall}`);
  assert.deepEqual([drift, fuel, score], [300, 1999, 0]);
});

test("a figure's sense switches lose their meanings while another program runs", async () => {
  const visit = await museum.figures(
    `<afterglow-exhibit id="it" name="lander" console="hidden"></afterglow-exhibit>
     <afterglow-part for="it" show="sense-switches" bits="2 6"></afterglow-part>`,
  );
  const figure = visit.page.locator("afterglow-part");
  async function shown() {
    await visit.tick(0.1);
    const names = await figure
      .getByRole("switch")
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    return [...names, await figure.getByText("Deep fuel").isVisible()];
  }
  const own = ["Sense switch 2: Hard", "Sense switch 6: Deep fuel", true];
  const bare = ["Sense switch 2", "Sense switch 6", false];
  await eventually(async () => assert.deepEqual(await shown(), own));
  for (const [name, expected] of [
    ["kaleidoscope.rim", bare],
    ["lander.rim", own],
  ]) {
    await visit.command(`load ${name}`);
    await eventually(async () => assert.deepEqual(await shown(), expected));
  }
});

test("no reading, light or caption outlives the program", async () => {
  const visit = await museum.visit("exhibits/lander/");
  async function assertIsAnother() {
    // A dropped tape goes in a moment later.
    await eventually(async () => {
      await visit.command("run 10");
      await visit.tick(0.2);
      assert.match(await caption(visit), /another program/);
    });
    assert.deepEqual(await readings(visit), ["–", "–", "–", "–"]);
    assert.equal(await visit.page.locator(".contacts[data-blank]").count(), 1);
    assert.ok(!(await visit.page.locator(".masking-tape").isVisible()));
    await visit.more();
    await visit.press("Start afresh", 0.2);
    assert.match(await caption(visit), /flying by itself/);
    assert.ok((await readings(visit)).map(Number)[2] > 1900);
  }

  for (const name of ["kaleidoscope.rim", "sketchpad.rim", "round.rim"]) {
    await visit.drop(name, tape(name));
    await assertIsAnother();
  }
  await visit.open("workbench");
  await visit.page.getByText("Lesson: beat our bitmap").click();
  await visit.page.locator("[name=plain]").click();
  await visit.page.locator(".laps td").first().waitFor();
  await assertIsAnother();
});

test("a game begun on the first release's tape is resumed, read and counted", async () => {
  const visit = await museum.visit("exhibits/lander/");
  const path = inRepo("tapes/released/0.1.0/lander.rim");
  await visit.page.route("**/tapes/lander.rim*", (route) =>
    route.fulfill({ path }),
  );
  const description = readFileSync(
    inRepo("dist/exhibits/lander/exhibit.json"),
    "utf8",
  ).replace(`[${tape("lander.rim").length}]`, `[${readFileSync(path).length}]`);
  await visit.page.route("**/lander/exhibit.json*", (route) =>
    route.fulfill({ json: JSON.parse(description) }),
  );
  await visit.reload();
  await control(visit, "Thrust").click();
  await visit.tick(1);
  await visit.page.unrouteAll();
  await visit.reload();
  await visit.resume();
  await visit.tick(0.2);
  assert.match(await caption(visit), /Lean against/);
  assert.equal((await readings(visit))[2], "1999");

  await visit.command("run 600");
  await visit.tick(0.1);
  // That tape has no demonstration to go on to.
  assert.ok(await isIn(visit, "over"));
  await eventually(async () =>
    assert.equal((await bestScores(visit)).length, 1),
  );
});

test("a held lever slides from left, through rest, to right, and nothing moves under the finger", async () => {
  const visit = await museum.visit("exhibits/lander/", { newcomer: true });
  const { page } = visit;
  const left = await middleOf(control(visit, "Left"));
  const right = await middleOf(control(visit, "Right"));
  const rest = [(left[0] + right[0]) / 2, left[1]];
  const grip = page.locator("[data-way=across] .grip");
  const leans = [];
  await page.mouse.move(...rest);
  await page.mouse.down();
  for (const place of [rest, left, rest, right]) {
    await page.mouse.move(...place);
    await visit.tick(0.3);
    await grip.evaluate((grip) =>
      Promise.all(grip.getAnimations().map(({ finished }) => finished)),
    );
    const lean = Math.round(((await middleOf(grip))[0] - rest[0]) / 8);
    leans.push([await visit.command("examine pad"), Math.sign(lean) || 0]);
    assert.deepEqual(await middleOf(control(visit, "Left")), left);
  }
  assert.deepEqual(leans, [
    ["000000", 0],
    ["400000", -1],
    ["000000", 0],
    ["200000", 1],
  ]);

  const doorway = page.locator(".room[data-doorway]");
  assert.equal(await doorway.count(), 1);
  await page.mouse.up();
  await visit.tick(0.3);
  await doorway.waitFor({ state: "detached" });
  assert.equal(await visit.command("examine pad"), "000000");
});

test("the caption, the instruments, the box and the console are all in a laptop's window", async () => {
  const viewport = { width: 1280, height: 800 };
  const visit = await museum.visit("exhibits/lander/", {
    newcomer: true,
    viewport,
  });
  await visit.page.keyboard.press("ArrowUp");
  await visit.tick(0.3);
  await visit.page
    .locator(".room[data-doorway]")
    .waitFor({ state: "detached" });
  await eventually(async () => {
    const { y, height } = await visit.page.locator(".side").boundingBox();
    assert.ok(y + height <= viewport.height, `${y + height}`);
  });
});
