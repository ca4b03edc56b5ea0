// Links, files and pages that mean harm.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { inRepo, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const MARKUP = '"></textarea><img src=x class=planted onerror=alert(1)>';
const linkTo = (...parts) =>
  Buffer.concat([
    Buffer.from("AGmo\x01"),
    deflateSync(Buffer.concat(parts.map((part) => Buffer.from(part)))),
  ]).toString("base64url");

/** Its heading, and its recording after a line end. `linkTo` writes version 1, which has no state. */
function opened(link) {
  const body = inflateSync(Buffer.from(link.trim(), "base64url").subarray(5));
  const lineEnd = body.indexOf(10);
  const { stateBytes = 0, ...heading } = JSON.parse(body.subarray(0, lineEnd));
  return [heading, body.subarray(lineEnd, body.length - stateBytes)];
}

/** The text must have reached the page, and as text. */
async function assertOnlyText(visit) {
  await visit.sees("class=planted");
  assert.equal(await visit.page.locator(".planted").count(), 0);
}

test("markup in a file's name, a save, a link, a command or an event's name stays text", async () => {
  let visit = await museum.visit("exhibits/mouse/");
  await visit.drop(MARKUP, "no tape");
  await assertOnlyText(visit);

  visit = await museum.visit("exhibits/agi/");
  await visit.drop(`${MARKUP.replace("/", "")}.zip`, tape("lighthouse.zip"));
  await visit.page.locator(".games li").waitFor({ state: "attached" });
  assert.match(
    await visit.page.locator(".games li").textContent(),
    /class=planted/,
  );
  assert.equal(await visit.page.locator(".planted").count(), 0);

  visit = await museum.visit("exhibits/pdp1/");
  const [heading, recording] = opened(
    await visit.element.evaluate((element) => element.moment()),
  );
  const files = { [MARKUP]: `${MARKUP}\n100/\t${MARKUP}\nstart 100` };
  const notes = {
    source: { name: "shared", model: "pdp1", main: MARKUP, files },
  };
  visit = await museum.visit(
    `exhibits/pdp1/#moment=${linkTo(JSON.stringify({ ...heading, notes }), recording)}`,
  );
  await visit.open("workbench");
  await visit.page
    .locator(".cm-content")
    .getByText("class=planted")
    .first()
    .waitFor();
  assert.equal(await visit.page.locator(".planted").count(), 0);

  await assertOnlyText(
    await museum.visit(
      `kiosk/?run&show=lander&event=${encodeURIComponent(MARKUP)}`,
    ),
  );
});

test("src takes no other scheme, and sends no cookie", async () => {
  for (const src of ["javascript:alert(1)", "data:,x", "file:///tape.bin"]) {
    const visit = await museum.visit(
      `embed/tx0/?src=${encodeURIComponent(src)}`,
    );
    await visit.sees("must be an http, https or relative address");
  }
  const page = await museum.newPage();
  await page
    .context()
    .addCookies([{ name: "secret", value: "1", url: museum.base }]);
  const asked = page.waitForRequest(/bin\?own$/);
  const response = await page.goto(
    `${museum.base}embed/tx0/?src=../../tapes/mouse-3.bin%3Fown`,
  );
  assert.equal(await response.request().headerValue("cookie"), "secret=1");
  assert.equal(await (await asked).headerValue("cookie"), null);
});

test("a page that frames an exhibit hears nothing more once a visitor opens a file in it", async () => {
  const visit = await museum.blog(
    `<iframe src="${museum.base}embed/tx0/" width="1000" height="700"></iframe>`,
  );
  const picker = visit.page.frameLocator("iframe").getByLabel("Your own…");
  await picker.waitFor({ state: "attached" });
  assert.ok((await visit.ask("moment")).result.length > 20);
  await picker.setInputFiles({
    name: "own.bin",
    mimeType: "text/plain",
    buffer: tape("rosette.bin"),
  });
  for (const [method, argument] of [
    ["recording"],
    ["moment"],
    ["command", "examine 100"],
  ]) {
    const { result, error } = await visit.ask(method, argument);
    assert.deepEqual(
      [result, /file of their own/.test(error)],
      [undefined, true],
    );
  }
});

/** Runs in the page. Gives how many of the links opened. */
async function tryLinks(element, links) {
  let count = 0;
  for (const link of links) {
    try {
      await element.load(
        Uint8Array.fromBase64(link, { alphabet: "base64url" }),
      );
      count++;
    } catch (problem) {
      if (problem.constructor !== Error && problem.constructor !== RangeError)
        throw problem;
    }
    element.play();
    window.tick(0.05);
  }
  return count;
}

for (const name of ["mouse", "menace"]) {
  test(`a damaged link to ${name} opens or is refused, and the exhibit lives on`, async () => {
    const [heading, recording] = opened(
      readFileSync(inRepo(`tests/moments/${name}-1.txt`), "utf8").split(
        /[=\s]/,
      )[1],
    );
    let state = 1959;
    const random = (count) => {
      state = (state * 48271) % 2147483647;
      return state % count;
    };
    const odd = [
      null,
      -1,
      1e300,
      "x",
      [],
      { source: 1 },
      { source: { files: null } },
      { seed: "x" },
    ];
    const links = odd.flatMap((value) => [
      linkTo(JSON.stringify(value), recording),
      ...Object.keys(heading).map((key) =>
        linkTo(JSON.stringify({ ...heading, [key]: value }), recording),
      ),
    ]);
    while (links.length < 100) {
      const damaged = Buffer.from(recording);
      damaged[1 + random(damaged.length - 1)] = random(256);
      links.push(linkTo(JSON.stringify(heading), damaged));
    }
    const visit = await museum.visit(`embed/${name}/`, {
      viewport: { width: 400, height: 700 },
    });
    const count = await visit.element.evaluate(tryLinks, links);
    assert.ok(count > 5 && count < 95, `${count} opened`);
    assert.match(await visit.command("status"), /^[a-z]+ \d+/);
  });
}
