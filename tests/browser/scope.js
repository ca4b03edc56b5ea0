// What the tests of the scope and of its timing share.

import assert from "node:assert/strict";
import { eventually } from "./museum.js";

export const exhibit = (name, attributes = "", source = "") =>
  `<afterglow-exhibit id="it" name="${name}" console="hidden" ${attributes}>${source}</afterglow-exhibit>`;
export const part = (show, attributes = "") =>
  `<afterglow-part for="it" show="${show}" style="width: 400px" ${attributes}></afterglow-part>`;

export const says = (locator, pattern) =>
  eventually(async () => assert.match(await locator.innerText(), pattern));
export const numberIn = (text) =>
  Number(text.match(/[\d,]+/)[0].replaceAll(",", ""));

/** The emulated microseconds for which it has run. */
export async function elapsed(visit) {
  const [, time] = (await visit.command("status")).split(" ");
  return Number(time);
}

export async function openTimeMachine(visit) {
  await visit.open("time-machine");
  return visit.page.getByLabel("The visit so far");
}

export async function seek(scrubber, time) {
  await scrubber.evaluate((input, time) => {
    input.value = time;
    input.dispatchEvent(new Event("input"));
  }, time);
}
