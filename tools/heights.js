// `cargo xtask heights`: measures every exhibit and part at every width, into web/element/heights/.

import { writeFileSync } from "node:fs";
import { inRepo, openMuseum } from "../tests/browser/museum.js";
import {
  CELL,
  EXHIBITS,
  FORMS,
  listsOf,
  NARROWEST,
  openSpecimens,
  slackAt,
  WIDEST,
} from "../tests/browser/specimens.js";
import { fit } from "./heights-fit.js";

/** Runs in the page. It looks closely only where the height jumps or bends. */
function measureAll({ NARROWEST, WIDEST, CELL }) {
  const STRIDE = 32;

  function heightsOf(element) {
    const heights = [];
    const at = (width) => {
      heights[width - NARROWEST] ??= window.heightOf(element, width);
      return heights[width - NARROWEST];
    };

    function fill(from, to) {
      if (to - from < 2) return;
      const middle = Math.floor((from + to) / 2);
      const slope = (at(to) - at(from)) / (to - from);
      const online = (width) => at(from) + slope * (width - from);
      if (slope !== 0 && Math.abs(at(middle) - online(middle)) > 0.2) {
        fill(from, middle);
        fill(middle, to);
        return;
      }
      for (let width = from + 1; width < to; width++)
        heights[width - NARROWEST] ??= online(width);
    }

    for (let from = NARROWEST; from < WIDEST; from += STRIDE)
      fill(from, from + STRIDE);
    return heights;
  }

  return [...document.querySelectorAll("[data-key]")].map((element) => ({
    key: element.dataset.key,
    items: element.dataset.items,
    isScreen: "screen" in element.dataset,
    inOneCell: element.dataset.items && window.heightOf(element, CELL),
    heights: heightsOf(element),
  }));
}

/** `one` and `two` are the part with so many items. */
function listEntry(one, two, { radix, counts }) {
  const exactly = (heights) =>
    fit(heights, NARROWEST, { slack: () => 0.5, grain: 1 / 16 });
  const added = two.heights.map((height, index) => height - one.heights[index]);
  const first = exactly(one.heights);
  if (counts || added.at(-1) > 1)
    return { first, further: exactly(added), radix, counts };

  const row = two.inOneCell - one.inOneCell;
  const others = Math.round((one.inOneCell - one.heights[0]) / row);
  return { first, further: exactly([row]), others, radix };
}

/** One entry to a line, so that a change is easy to see. */
function writeTable(name, table) {
  const lines = Object.entries(table).map(
    ([key, entry]) => `  "${key}": ${JSON.stringify(entry)}`,
  );
  const path = inRepo(`web/element/heights/${name}.json`);
  writeFileSync(path, `{\n${lines.join(",\n")}\n}\n`);
}

const exhibits = {};
const parts = {};
const museum = await openMuseum();
try {
  for (const name of EXHIBITS) {
    const page = await openSpecimens(museum, name);
    exhibits[name] = [];
    const lists = listsOf(name);
    const all = await page.evaluate(measureAll, { NARROWEST, WIDEST, CELL });
    for (const measured of all) {
      const { key, items, isScreen, heights } = measured;
      const [, form] = key.split(" ");
      if (items === "1") {
        const two = all.find((each) => each.key === key && each.items === "2");
        parts[key] = listEntry(measured, two, lists.get(form));
      } else if (!items) {
        const slack = (width) => slackAt(width, key, isScreen);
        // Round numbers take less room, once compressed.
        const grain = FORMS.includes(form) && !isScreen ? 10 : 1;
        const steps = fit(heights, NARROWEST, { slack, grain, isScreen });
        if (FORMS.includes(form)) exhibits[name][FORMS.indexOf(form)] = steps;
        else parts[key] = steps;
      }
    }
  }
} finally {
  await museum.close();
}
writeTable("exhibits", exhibits);
writeTable("parts", parts);
