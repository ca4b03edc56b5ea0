// The budgets of docs/performance.md.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  BUDGETS,
  FILE_BUDGETS,
  weighEmbed,
  weighFiles,
} from "../bench/weight.js";
import { openMuseum } from "./museum.js";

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
