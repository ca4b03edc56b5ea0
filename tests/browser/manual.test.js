// The examples in the README and docs/embedding.md, as they stand there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { frameIn, heightsOf } from "./frames.js";
import { eventually, inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

function examples(path, language) {
  const page = readFileSync(inRepo(path), "utf8").replaceAll(
    "https://example.org/museum/",
    museum.base,
  );
  return [
    ...page.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs")),
  ].map(([, text]) => text);
}

const [tag, frame, source] = examples("docs/embedding.md", "html");
const [call, sizing, message] = examples("docs/embedding.md", "js");

async function logged({ page }, script) {
  const said = page.waitForEvent("console", (line) => line.type() === "log");
  await page.addScriptTag({ type: "module", content: script });
  return (await said).text();
}

test("the tag and the iframe show MOUSE, and their scripts read its energy", async () => {
  for (const markup of [tag, ...examples("README.md", "html")])
    assert.match(await logged(await museum.blog(markup), call), /^[0-7]{6}$/);
  assert.match(await logged(await museum.blog(frame), message), /^[0-7]{6}$/);
});

test("the manual's listener gives the iframe its height", async () => {
  const visit = await museum.blog(`<script>${sizing}</script>${frame}`);
  const inner = await frameIn(visit);
  await eventually(async () => {
    const { given, needed } = await heightsOf(inner);
    assert.equal(given, needed);
    assert.notEqual(given, 720);
  });
});

test("the source in a tag draws a diagonal line", async () => {
  const visit = await museum.blog(source);
  await visit.element.evaluate((element) => element.ready);
  for (const line of ["run 20", "points", "run 0.1"]) await visit.command(line);
  const points = (await visit.command("points")).split("\n");
  assert.ok(
    new Set(points).size > 100 &&
      points.every((point) => /^(\S+) \1$/.test(point)),
  );
});
