// The store's rules that need no browser: which versions stay, and how two tabs' changes merge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./modules.js";

const { thin, mergeDocuments, readDocument, writeDocument } = await load(
  "store/thinning",
  "store/documents",
);

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

test("a year of daily play leaves a bounded line, with something of every month, day and minute", () => {
  let versions = [];
  for (let day = 0; day < 365; day++) {
    for (let tick = 0; tick < 120; tick++) {
      const at = day * DAY + tick * 10_000;
      versions = thin([...versions, { at, isLandmark: tick === 7 }]);
    }
  }
  const newest = versions.at(-1).at;
  const periods = (age, period) =>
    new Set(
      versions
        .filter(({ at }) => newest - at <= age)
        .map(({ at }) => Math.floor(at / period)),
    );
  assert.ok(
    versions.length <= 5 + 50 + 16 + 25 + 31 + 13,
    `${versions.length}`,
  );
  assert.deepEqual(
    versions.slice(-5).map(({ at }) => newest - at),
    [40_000, 30_000, 20_000, 10_000, 0],
  );
  assert.equal(versions.filter(({ isLandmark }) => isLandmark).length, 50);
  assert.equal(periods(15 * MINUTE, MINUTE).size, 16);
  assert.equal(periods(30 * DAY, DAY).size, 31);
  assert.equal(periods(Infinity, 30 * DAY).size, 13);
});

test("changes to different parts merge, an undone edit stays undone, and a clash does not merge", () => {
  const merge = (...sides) => {
    const merged = mergeDocuments(
      ...sides.map((files) => files && writeDocument({ files })),
    );
    return merged && readDocument(merged).files;
  };
  assert.deepEqual(merge({ a: "1" }, { a: "2" }, { a: "1", b: "3" }), {
    a: "2",
    b: "3",
  });
  assert.deepEqual(merge({ a: "1" }, {}, { a: "1", b: "3" }), { b: "3" });
  assert.deepEqual(merge(undefined, { a: "1" }, { b: "2" }), {
    a: "1",
    b: "2",
  });
  assert.equal(merge({ a: "1" }, { a: "2" }, { a: "3" }), undefined);
  const newer = Buffer.from('{"version":2,"files":{}}');
  assert.equal(
    mergeDocuments(undefined, writeDocument({ files: {} }), newer),
    undefined,
  );
});
