// The museum in Firefox and WebKit. tests/browser/ tries it thoroughly in Chromium, so this asks
// only what an engine could get wrong.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch } from "../browser/chromium.js";
import {
  eventually,
  PATIENCE_MS,
  takeOverFrames,
  Visit,
} from "../browser/museum.js";
import { absence, ENGINES } from "./engines.js";
import { openSite } from "./site.js";
import { Visitor } from "./visitor.js";

/** As near to a phone as these windows go. */
const WINDOW = { width: 500, height: 800 };

const site = await openSite();
const chromium = await launch();
after(async () => {
  await chromium.close();
  await site.close();
});

/** Its frames come only from `tick`, so it costs nothing while another engine works. */
async function inChromium(path) {
  const page = await chromium.newPage();
  await page.addInitScript(takeOverFrames);
  await page.goto(new URL(path, site.base).href);
  return new Visit(page, site.base);
}

/** What a visitor does in each exhibit, and how its machine answers. */
const EXHIBITS = {
  async mouse(visitor) {
    await visitor.press("Erase walls");
    await visitor.becomes("examine tac", /^400014$/);
  },
  async tx0(visitor) {
    await visitor.press("Stop");
    await visitor.becomes("status", /^stopped/);
  },
  async pdp1(visitor) {
    await visitor.press("Test word 0");
    await visitor.becomes("examine tw", /^400000$/);
  },
  async lander(visitor) {
    await visitor.holdUntilChanged(Key.ARROW_UP, "examine fuel");
  },
  async rhymes(visitor) {
    await visitor.command("key space");
    await visitor.command("run 1");
    await visitor.focusScreen();
    await visitor.type(Key.RETURN);
    await visitor.becomes("examine v0", /^32$/);
  },
  async speedrun(visitor) {
    await visitor.reads(".lab-stopwatch p", /^The autopilot takes/);
    await visitor.focusScreen();
    await visitor.type(Key.ARROW_LEFT);
    await visitor.reads(".lab-stopwatch p", /^You have/);
  },
  async agi(visitor) {
    await visitor.command("typed");
    await visitor.focusScreen();
    await visitor.type("look", Key.RETURN);
    await visitor.becomes("typed", /the lamp is out/);
  },
  async menace(visitor) {
    await visitor.command("step");
    await visitor.becomes("status", /^waiting/);
    const board = await visitor.command("examine board");
    await visitor.press(board.startsWith(".") ? "top left" : "centre");
    await visitor.becomes("examine board", /x/);
  },
};

/** One exhibit for each machine. */
const LINKED = ["mouse", "lander", "rhymes", "menace"];

/** Each is `{ maker, name, moment, checksum }`. The moment is what follows `#moment=` in a link. */
const links = [];

/** One page that opens many links, as that is far quicker than a page for each. */
function pageOf(links) {
  const exhibit = ({ name, moment }) =>
    `<afterglow-exhibit name="${name}" console="hidden" autoplay="false" ${moment ? `moment="${moment}"` : ""}></afterglow-exhibit>`;
  return site.blog(links.map(exhibit).join(""));
}

/** Runs in that page. Gives each machine's state, after any command. */
async function readMachines(line) {
  await customElements.whenDefined("afterglow-exhibit");
  const states = [];
  for (const exhibit of document.querySelectorAll("afterglow-exhibit")) {
    await exhibit.ready;
    if (line) await exhibit.command(line);
    states.push({
      name: exhibit.getAttribute("name"),
      moment: await exhibit.moment(),
      checksum: await exhibit.command("checksum"),
    });
  }
  return states;
}

/** `open` goes to an address, and gives what can run a function there. */
async function assertOpensOthersLinks(engine, open) {
  const theirs = links.filter(({ maker }) => maker !== engine);
  const page = await open(pageOf(theirs));
  const states = await page.evaluate(readMachines);
  for (const [index, { maker, name, checksum }] of theirs.entries())
    assert.equal(
      states[index].checksum,
      checksum,
      `${name}, from ${maker} to ${engine}`,
    );
}

const visitors = new Map();
after(async () => {
  for (const { driver } of visitors.values()) await driver.quit();
});

for (const engine of ENGINES) {
  describe(engine.name, { skip: absence(engine) }, () => {
    let visitor;
    before(
      async () => {
        visitor = new Visitor(
          await engine.start(site.proxy, WINDOW),
          site.base,
        );
        visitors.set(engine, visitor);
      },
      { timeout: PATIENCE_MS },
    );
    afterEach(() => visitor.leave());

    for (const [name, play] of Object.entries(EXHIBITS)) {
      test(`${name} runs, draws and answers`, async () => {
        await visitor.go(`exhibits/${name}/`);
        await visitor.changes("status");
        await visitor.seesPicture(await visitor.find("canvas"));
        await play(visitor);
        if (!LINKED.includes(name)) return;
        await visitor.call("pause");
        const moment = await visitor.call("moment");
        const checksum = await visitor.command("checksum");
        links.push({ maker: engine.name, name, moment, checksum });
      });
    }

    test("the store survives a reload, another room and the Back button", async () => {
      const lesson = async () => {
        await visitor.command("run games 5");
        return visitor.command("examine results");
      };
      const remembers = async (results) =>
        assert.equal(await visitor.command("examine results"), results);

      await visitor.go("exhibits/menace/");
      await visitor.call("pause");
      await visitor.command("set rules refill");
      await visitor.command("set opponent random");
      await lesson();
      // This one is not yet due to be stored, so it is written as the page is left.
      const learnt = await lesson();
      await visitor.go("exhibits/tx0/");
      await visitor.back();
      await remembers(learnt);

      await visitor.call("pause");
      await visitor.command("set opponent random");
      const learntSince = await lesson();
      assert.notEqual(learntSince, learnt);
      await visitor.reload();
      await remembers(learntSince);
    });

    test("sound is scheduled, and is not silence", async () => {
      await visitor.go("embed/agi/");
      await visitor.press("Type “sing”");
      await eventually(async () =>
        assert.ok((await visitor.evaluate(() => window.loudest)) > 0.02),
      );
    });

    test("a figure works in a page on another origin", async () => {
      await visitor.go(
        site.blog(`
          <afterglow-exhibit id="maze" name="mouse" console="none" style="width: 300px"></afterglow-exhibit>
          <afterglow-value for="maze" of="tac"></afterglow-value>
          <afterglow-button for="maze" script="deposit tac 400017">Start over</afterglow-button>
          <afterglow-part for="maze" show="tac"></afterglow-part>`),
      );
      await visitor.seesPicture(await visitor.find("canvas"));
      await visitor.press("Start over");
      await visitor.reads("afterglow-value", /^400017$/);
      await visitor.press("TAC 17");
      await visitor.reads("afterglow-value", /^400016$/);
    });

    test("the workbench opens beside a wide machine", async () => {
      await visitor.go(
        site.blog(
          '<afterglow-exhibit name="lander" autoplay="false" style="width: 1000px"></afterglow-exhibit>',
        ),
      );
      await visitor.call("open", "workbench");
      const isBeside = () => {
        const [screen, source] = ["canvas", ".cm-editor"].map((selector) =>
          window.findAll(selector)[0].getBoundingClientRect(),
        );
        return source.left > screen.right;
      };
      await eventually(async () => assert.ok(await visitor.evaluate(isBeside)));
    });

    test("a story's figure wakes when it is reached, and answers", async () => {
      await visitor.go("stories/mouse/");
      await visitor.find("#switches");
      await visitor.becomes("examine tac", /^400000$/, "#listener");
      await visitor.press("TAC 16");
      await visitor.becomes("examine tac", /^400002$/, "#listener");
    });

    test("a phone joins a meetup, and its vote reaches the wall", async () => {
      const kiosk = await inChromium("kiosk/?run&show=menace");
      const sign = kiosk.page.locator(".door-sign[data-link]");
      await visitor.go(await sign.getAttribute("data-link"));
      await visitor.press("Your name");
      await visitor.type("Ada", Key.RETURN);
      await kiosk.sees("1 guest");
      await visitor.press("Play");
      const open = "[name=square][aria-disabled=false]";
      await eventually(async () => {
        await kiosk.tick(0.5, 10);
        assert.ok(
          await visitor.evaluate((open) => document.querySelector(open), open),
        );
      });
      await (await visitor.find(open)).click();
      await eventually(async () => {
        await kiosk.tick(0.5, 10);
        assert.match(await kiosk.command("examine board"), /x/);
      });
      await kiosk.page.close();
    });
  });
}

const isAlone = ENGINES.every(absence) && "Chromium is the only engine";

test("a link made in one engine gives the same checksum in the others", {
  skip: isAlone,
}, async () => {
  assert.equal(links.length, visitors.size * LINKED.length);
  const { page } = await inChromium(pageOf(LINKED.map((name) => ({ name }))));
  for (const state of await page.evaluate(readMachines, "run 3"))
    links.push({ maker: "Chromium", ...state });

  await assertOpensOthersLinks("Chromium", async (address) => {
    await page.goto(address);
    return page;
  });
  for (const [{ name }, visitor] of visitors) {
    await assertOpensOthersLinks(name, async (address) => {
      await visitor.go(address);
      return visitor;
    });
    await visitor.leave();
  }
});

test("no browser has asked another host for anything", {
  skip: isAlone,
}, () => {
  assert.deepEqual(site.askedElsewhere, []);
});
