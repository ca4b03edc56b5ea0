// The budgets of docs/performance.md.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import fontverter from "fontverter";
import {
  BUDGETS,
  FILE_BUDGETS,
  SCREEN_BUDGET,
  SCREEN_FORMS,
  SCREENS,
  WHOLE_BUDGETS,
  WHOLE_MISSES,
  WHOLE_PATHS,
  weighEmbed,
  weighFiles,
  weighMarkup,
  weighWhole,
} from "../bench/weight.js";
import { inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

for (const { paths, budget } of FILE_BUDGETS) {
  test(`${paths[0]} is within its budget`, () => {
    const total = weighFiles(paths);
    assert.ok(total <= budget, `${total} bytes`);
  });
}

for (const [name, budget] of Object.entries(BUDGETS)) {
  test(`${name} moves within its budget, with no part but its screen`, async () => {
    const { files, total } = await weighEmbed(museum, name);
    const paths = files.map(({ path }) => path);
    assert.ok(paths.some((path) => path.endsWith(".wasm")));
    assert.equal(
      paths.filter((path) => path.startsWith("parts/")).length,
      1,
      paths.join(),
    );
    assert.ok(total <= budget, `${total} bytes`);
  });
}

for (const [name, budget] of Object.entries(WHOLE_BUDGETS)) {
  for (const [form, pathOf] of Object.entries(WHOLE_PATHS)) {
    if (WHOLE_MISSES[form].includes(name)) continue;
    test(`${name}'s ${form} with everything is within its budget`, async () => {
      const { files, total } = await weighWhole(museum, pathOf(name));
      const paths = files.map(({ path }) => path).join();
      assert.match(paths, /drawings\//);
      assert.doesNotMatch(paths, /leftovers/);
      if (form === "page")
        assert.match(
          paths,
          /fonts\/.*element\/keeper|element\/keeper.*fonts\//,
        );
      assert.ok(total <= budget, `${total} bytes: ${paths}`);
    });
  }
}

/** The lab misses its budget, and must get no further from it. Its embed is within the rhyme game's. */
const LAB_WEIGHTS = { embed: 385_000, page: 450_000 };

for (const [form, most] of Object.entries(LAB_WEIGHTS)) {
  test(`the lab's ${form} plays its opening start without the solver`, async () => {
    const path = WHOLE_PATHS[form]("speedrun");
    const { files, total } = await weighWhole(museum, path);
    const paths = files.map(({ path }) => path).join();
    assert.match(paths, /prepared\.json/);
    assert.doesNotMatch(paths, /machines\/(lab|moment)|rhymes\.(survey|zip)/);
    assert.ok(total <= most, `${total} bytes: ${paths}`);
  });
}

test("a face that has been cut down has the reserved name only in its copyright notice", async () => {
  const names = readdirSync(inRepo("dist/fonts")).filter((name) =>
    name.startsWith("museum-"),
  );
  assert.notDeepEqual(names, []);
  for (const name of names) {
    const file = readFileSync(inRepo(`dist/fonts/${name}`));
    const font = await fontverter.convert(file, "sfnt");
    // Its names are in UTF-16.
    const text = font.toString("latin1").replaceAll("\0", "");
    assert.match(text, /Adobe.*Reserved Font Name/s);
    assert.equal(text.match(/Source/g).length, 1, name);
  }
});

/** All that a screen may fetch before it moves, one of each. */
const ESSENTIALS = [
  /^afterglow\.js$/,
  /^element\/visit\.js$/,
  /^element\/figure-part\.js$/,
  /^element\/glimpse\.js$/,
  /^exhibits\/\w+\/opening\.afterglow$/,
  /^exhibits\/\w+\/exhibit\.json$/,
  /^exhibits\/\w+\/poster\.webp$/,
  /^looks\/\w+\.css$/,
  /^machines\/\w+\.js$/,
  /^machines\/\w+\.wasm$/,
  /^parts\//,
  /^tapes\//,
];

for (const attribute of ['autoplay="false"', "remember", 'region="0 0 0.5"']) {
  test(`a screen with ${attribute} has its picture within the same budget`, async () => {
    const { files, total } = await weighMarkup(
      museum,
      `<afterglow-exhibit name="mouse" console="none" ${attribute}></afterglow-exhibit>`,
    );
    assert.ok(files.some(({ path }) => path.endsWith(".wasm")));
    assert.ok(total <= SCREEN_BUDGET, `${total} bytes`);
  });
}

for (const name of SCREENS) {
  for (const [form, markupOf] of Object.entries(SCREEN_FORMS)) {
    test(`${name}'s screen, ${form}, moves with only the essentials`, async () => {
      const markup = markupOf(name);
      const { files, total } = await weighMarkup(museum, markup);
      const paths = files.map(({ path }) => path);
      const kinds = paths.map((path) =>
        ESSENTIALS.findIndex((kind) => kind.test(path)),
      );
      assert.ok(paths.some((path) => path.endsWith(".wasm")));
      assert.ok(!kinds.includes(-1), paths.join());
      assert.equal(new Set(kinds).size, kinds.length, paths.join());
      if (markup.includes("hidden"))
        assert.doesNotMatch(paths.join(), /poster/);
      assert.ok(total <= SCREEN_BUDGET, `${total} bytes`);
    });
  }
}
