// The budgets of docs/performance.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUDGETS, weighEmbed } from "../bench/weight.js";
import { inRepo, openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

test("the script that every page needs is small", () => {
  assert.ok(gzipSync(readFileSync(inRepo("dist/afterglow.js"))).length <= 5000);
});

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
