// What holds for every story. story-NAME.test.js checks what each one says.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { axe } from "./axe.js";
import { wholeFacesIn } from "./faces.js";
import { inRepo, isKeptOffline, openMuseum, PHONE } from "./museum.js";
import { Figure, openStory } from "./story.js";

const museum = await openMuseum();
after(() => museum.close());

const STORIES = readdirSync(inRepo("static/stories"));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Runs in the page. The width of each still that can be seen. */
const stillWidths = () =>
  Promise.all(
    [...document.querySelectorAll(".still")]
      .filter((still) => still.checkVisibility())
      .map(async (still) => {
        await still.decode();
        return still.naturalWidth;
      }),
  );

for (const name of STORIES) {
  test(`${name} reads whole with no scripts`, async () => {
    const page = await museum.newPage({ javaScriptEnabled: false });
    await page.goto(`${museum.base}stories/${name}/`);
    const story = page.locator(".story");
    const words = (await story.innerText()).match(/\S+/g).length;
    assert.ok(words >= 900 && words <= 1800, `${words} words`);
    // Markdown does not reach into a figure's tags.
    for (const caption of await story.locator("figcaption").allInnerTexts())
      assert.doesNotMatch(caption, /\*\w|`|\]\(/);
    const figures = await story.locator("> figure").count();
    assert.ok(figures >= 8);
    assert.equal(await page.locator(".still:visible").count(), figures);
    assert.equal(
      await page.locator(".live:visible, button:visible").count(),
      0,
    );
    for (const value of await story.locator("afterglow-value:visible").all())
      assert.match(await value.textContent(), /\d/);
    const headings = await story.locator("> h2").allTextContents();
    assert.deepEqual(headings.slice(-2), ["Sources", "What is reconstruction"]);

    const source = inRepo(`static/stories/${name}/story.md`);
    assert.doesNotMatch(
      readFileSync(source, "utf8"),
      /<script|\son(?!ly=)\w+=/,
    );
  });

  test(`${name} prints with a still for each figure`, async () => {
    const story = await openStory(museum, name);
    const ids = await story.ids();
    await story.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await story.page.emulateMedia({ media: "print" });
    const widths = await story.page.evaluate(stillWidths);
    assert.equal(widths.filter((width) => width > 1000).length, ids.length);
    assert.equal(await story.page.locator(".live:visible").count(), 0);
    assert.deepEqual(
      readdirSync(inRepo(`static/stories/${name}/stills`)).sort(),
      ids.map((id) => `${id}.webp`).sort(),
    );
  });

  test(`${name} fits a phone, where every figure loads and every button works`, async () => {
    const story = await openStory(museum, name, PHONE);
    for (const id of await story.ids()) {
      const figure = await story.figure(id);
      for (const button of await figure.root
        .locator("afterglow-button")
        .all()) {
        await button.tap();
        await figure.finish();
        assert.deepEqual(await figure.problems(), [], id);
      }
      for (const value of await figure.values())
        assert.match(value, /^-?\d/, id);
      assert.deepEqual(await figure.problems(), [], id);
    }
    const width = await story.page.evaluate(
      () => document.documentElement.scrollWidth,
    );
    assert.equal(width, PHONE.viewport.width);
    assert.deepEqual(await wholeFacesIn(story.page), []);
    assert.deepEqual(await axe(story.page, name), []);
  });

  test(`each figure of ${name} works when it is copied to another origin`, async () => {
    const story = await openStory(museum, name, CLIPBOARD);
    const snippets = [];
    for (const id of await story.ids()) {
      const button = story.page.locator(`figure#${id} > figcaption button`);
      await button.dispatchEvent("click");
      await button.getByText("Copied").waitFor();
      snippets.push(
        await story.page.evaluate(() => navigator.clipboard.readText()),
      );
    }
    assert.ok(snippets[0].includes(`src="${museum.base}afterglow.js"`));

    const { page } = await museum.blog(snippets.join(""));
    const copies = await page.locator("body > figure").all();
    assert.equal(copies.length, snippets.length);
    for (const copy of copies) {
      const figure = await Figure.at(copy);
      await figure.tick(0.2);
      assert.deepEqual(await figure.problems(), []);
      assert.ok((await copy.boundingBox()).height > 100);
    }
  });
}

test("the hall, the rooms and the stories lead to one another", async () => {
  const page = await museum.newPage({ javaScriptEnabled: false });
  async function linksOf(path) {
    await page.goto(museum.base + path);
    const links = await page.locator("a[href]").all();
    const given = await Promise.all(links.map((a) => a.getAttribute("href")));
    return given.map((href) =>
      new URL(href, page.url()).href.replace(museum.base, ""),
    );
  }
  const stories = STORIES.map((name) => `stories/${name}/`);
  for (const list of ["", "stories/"]) {
    const links = await linksOf(list);
    for (const story of stories) assert.ok(links.includes(story), story);
  }
  const rooms = new Set();
  for (const story of stories) {
    const links = await linksOf(story);
    assert.ok(links.includes(""));
    const ownRooms = await page.locator(".rooms a").all();
    const hrefs = await Promise.all(
      ownRooms.map((a) => a.getAttribute("href")),
    );
    for (const room of hrefs.map((href) => href.replace("../../", ""))) {
      rooms.add(room);
      assert.ok((await linksOf(room)).includes(story), room);
    }
  }
  assert.equal(rooms.size, readdirSync(inRepo("static/exhibits")).length);
});

test("a story that was never opened works offline, with its stills", async () => {
  const { page } = await museum.visit("stories/", { serviceWorkers: "allow" });
  await isKeptOffline(page);
  await page.context().setOffline(true);
  await page.locator(".story-cards a").first().click();
  const figure = await Figure.at(page.locator(".story > figure").first());
  assert.deepEqual(await figure.problems(), []);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  assert.ok((await page.evaluate(stillWidths)).length >= 8);
});
