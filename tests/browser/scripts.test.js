// The verbs that a page adds to the command language, and how its scripts take turns.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const maze = (attributes = "") =>
  `<afterglow-exhibit id="maze" name="mouse" console="none" ${attributes}></afterglow-exhibit>`;
const button = (label, script) =>
  `<afterglow-button for="maze" script='${script}'>${label}</afterglow-button>`;
const now = async (visit) =>
  Number((await visit.command("status")).split(" ")[1]);
const isPaused = ({ element }) => element.evaluate(({ paused }) => paused);

test("command() takes the page's verbs, and never waits for a paused exhibit", async () => {
  const visit = await museum.figures(maze('autoplay="false"'));
  await visit.command("set speed 2");
  const began = await now(visit);
  assert.equal(await visit.command("wait 1"), "");
  assert.ok(Math.abs((await now(visit)) - began - 2_000_000) < 1000);

  await visit.command("await examine mood is not hunting");
  await visit.command("click go");
  await visit.command("await examine mood is hunting");
  await visit.command("Click TAC 5");
  assert.match(await visit.command("examine tac"), /^.1/);
  await visit.command("start afresh");
  assert.equal(await visit.command("examine tac"), "400002");
  assert.ok(await isPaused(visit));
});

test("a scene and a sample tape give the same maze", async () => {
  const visit = await museum.figures(
    maze('autoplay="false" script="scene Long way"'),
  );
  const walls = () => visit.command("examine verticals-verticals+17");
  const ofScene = await walls();
  assert.ok(
    (await visit.lit(0, 0, 250)) > 1000,
    "the still figure shows the maze",
  );
  await visit.command("start afresh");
  assert.notEqual(await walls(), ofScene);
  for (const line of [
    "press stop",
    "mount mouse-2.bin",
    "press read-in",
    "run 20",
  ])
    await visit.command(line);
  assert.equal(await walls(), ofScene);
  assert.ok(await isPaused(visit));
});

test("a wrong line names its cause and its cure", async () => {
  const visit = await museum.figures(
    maze() + button("Try", "deposit tbr 1; click Og; deposit tbr 2"),
  );
  const refusals = [
    ["mount mouse-9.bin", /no `mouse-9.bin`.*mouse-4.bin/],
    ["wait", /write wait SECONDS, from 0 to 3600/],
    ["wait soon", /write wait SECONDS/],
    ["set speed 0", /write set speed TIMES/],
    ["set speed 1e9", /to 100/],
    ["tap 3 4", /write tap X Y, from 0 to 1/],
    ["await run 5 is 3", /write await examine/],
    ["load ../../index.html", /write load FILE/],
    ["punched mine.bin", /./],
  ];
  for (const [line, says] of refusals)
    await assert.rejects(visit.command(line), says);

  await visit.press("Try", 0);
  await visit.sees(
    /The script stopped at “click Og”: this exhibit has no “Og”/,
  );
  assert.equal(await visit.command("examine tbr"), "000001");
});

test("a hidden exhibit says in its own place what is wrong with its script", async () => {
  const visit = await museum.figures(
    maze('script="deposit tac 9"').replace("none", "hidden"),
  );
  await visit.sees(/The script stopped at “deposit tac 9”/);
});

test("a second press hurries the first script to its end", async () => {
  const visit = await museum.figures(
    button("Slow", "deposit 7000 1; wait 5; deposit 7000 2") +
      button("Quick", "deposit 7001 3") +
      maze(),
  );
  await visit.press("Slow", 0);
  await visit.becomes("examine 7000", "000001");
  await visit.press("Quick", 0);
  await visit.becomes("examine 7000-7001", "000002\n000003");
});

test("a reader's press ends a pause only if its script needs time", async () => {
  const visit = await museum.figures(
    button("Step", "step") +
      button("Wait", "wait 1; pause") +
      maze('autoplay="false"'),
  );
  await visit.press("Step", 0);
  await visit.becomes("status", /^stopped/);
  assert.ok(await isPaused(visit));
  await visit.press("Wait", 0);
  await eventually(async () => assert.ok(!(await isPaused(visit))));
  await visit.tick(1.1);
  await eventually(async () => assert.ok(await isPaused(visit)));
});

test("a quoted text keeps its semicolons, and MENACE keeps its own `play`", async () => {
  const visit = await museum.figures(
    button("Echo", 'type "a;#b"') +
      maze() +
      '<afterglow-exhibit name="menace" script="set opponent random; play 3; run games 3"></afterglow-exhibit>',
  );
  await visit.press("Echo", 0);
  await visit.sees(/stopped at “type "a;#b"”/);
  const results = await visit.page
    .locator("[name=menace]")
    .evaluate((element) => element.command("examine results"));
  assert.match(results, /^[a-zA-Z]{3,}$/);
});

test("a press before the exhibit has loaded is carried out once it has", async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const visit = await museum.blog(
    button("Early", "deposit 7000 5") + maze(),
    (page) =>
      page.route("**/tx0.wasm", (route) => held.then(() => route.continue())),
  );
  await visit.press("Early", 0);
  release();
  await visit.becomes("examine 7000", "000005");
});

const scene = (script) =>
  `<afterglow-scene for="maze" script="${script}"><p>Scene</p></afterglow-scene>`;
const GAP = '<div style="height: 3000px"></div>';
/** Settles once the page's observers have been told of it. */
const scrollTo = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.scrollIntoView({ block: "center" });
        new IntersectionObserver(() => resolve()).observe(element);
      }),
  );

test("a page's script never ends the pause of a reader who prefers stillness, but ends its own", async () => {
  const script = 'script="resume; tap 0.5 0.5; click Go; deposit 7000 1"';
  const still = await museum.figures(maze(script), undefined, "", {
    reducedMotion: "reduce",
  });
  assert.equal(await still.command("examine 7000"), "000001");
  assert.ok(await isPaused(still));

  const visit = await museum.figures(
    maze('script="pause; wait 1; deposit 7000 1"') +
      GAP +
      scene("resume") +
      GAP,
  );
  assert.equal(await visit.command("examine 7000"), "000001");
  assert.ok(await isPaused(visit));
  await scrollTo(visit.page.locator("afterglow-scene"));
  await eventually(async () => assert.ok(!(await isPaused(visit))));
});

test("a reader's switch or key ends the pause for reduced motion, and no other", async () => {
  const controls = `
    <afterglow-part for="maze" show="tac" bits="17"></afterglow-part>
    <afterglow-part for="maze" show="console-keys" only="restart"></afterglow-part>`;
  const open = (attributes) =>
    museum.figures(maze(attributes) + controls, undefined, "", {
      reducedMotion: "reduce",
    });

  for (const name of [".toggle", ".key"]) {
    const visit = await open('script="click TAC 14; click Restart"');
    const control = visit.page.locator(`afterglow-part ${name}`);
    assert.ok(await isPaused(visit));
    await control.click();
    assert.ok(!(await isPaused(visit)), name);
    await visit.element.evaluate((element) => element.pause());
    await control.click();
    assert.ok(await isPaused(visit), name);
  }

  const held = await open('autoplay="false"');
  await held.page.locator("afterglow-part .toggle").click();
  assert.ok(await isPaused(held));
});

test("a scene that clicks plays again, even at the very foot of its page", async () => {
  const visit = await museum.figures(maze() + GAP + scene("click TBR 5"));
  const isUp = async () =>
    (Number.parseInt(await visit.command("examine tbr"), 8) & 0o10000) !== 0;
  for (const expected of [true, false, true]) {
    await scrollTo(visit.element);
    await scrollTo(visit.page.locator("afterglow-scene"));
    await eventually(async () => assert.equal(await isUp(), expected));
  }
});

test("a button whose script changes while it runs waits for another press", async () => {
  const visit = await museum.figures(
    button("Slow", "deposit 7000 1; wait 5") + maze(),
  );
  await visit.press("Slow", 0);
  await visit.becomes("examine 7000", "000001");
  await visit.page
    .locator("afterglow-button")
    .evaluate((element) => element.setAttribute("script", "click TBR 5"));
  await visit.press("Slow", 0);
  await visit.becomes("examine tbr", /^.1/);
  await visit.tick(0.2);
  await visit.page.waitForTimeout(200);
  assert.match(await visit.command("examine tbr"), /^.1/);
});

test("a line after one of MENACE's experiments finds it begun, and still paused", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="menace" console="none" autoplay="false" script="scene Random play; run games 100"></afterglow-exhibit>',
  );
  assert.ok(Number(await visit.command("examine games")) >= 100);
  assert.ok(await isPaused(visit));
});

test("the speedrun's script comes after the lab's own opening", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="speedrun" autoplay="false" script="run 300"></afterglow-exhibit>',
  );
  await visit.sees("The autopilot takes");
  assert.ok((await now(visit)) >= 300e6);
});

test("neither the exhibit's script nor a scene overwrites the boxes that a reader has taught", async () => {
  const visit = await museum.figures(
    `<afterglow-exhibit id="maze" name="menace" console="none" remember autoplay="false"
      script="clear 1; set opponent random; run games 20"></afterglow-exhibit>
    ${button("Teach", "run games 5")}${GAP}${scene("clear 2; set opponent random; run games 3")}${GAP}`,
  );
  await visit.becomes("examine games", "20");
  await visit.press("Teach", 0);
  await visit.becomes("examine games", "25");
  await visit.reload();
  assert.equal(await visit.command("examine games"), "25");

  await scrollTo(visit.page.locator("afterglow-scene"));
  await visit.becomes("examine games", "3");
  await scrollTo(visit.element);
  await visit.reload();
  assert.equal(await visit.command("examine games"), "25");
});
