// Damages good inputs, with fast-check. docs/architecture.md says how to run it for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";

export const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const SEED = Number(process.env.FUZZ_SEED ?? (SECONDS ? Date.now() : 1959));

/** `check` throws at a fault, and tells whether its input was taken. */
export function fuzz(title, { inputs, rounds, skip }, check) {
  test(title, { skip }, async (context) => {
    let tried = 0;
    let taken = 0;
    const property = fc.asyncProperty(inputs, async (input) => {
      tried++;
      if (await check(input)) taken++;
    });
    const deadline = Date.now() + SECONDS * 1000;
    let seed = SEED;
    do {
      const options = { seed: seed++, numRuns: rounds };
      await fc.assert(property, { ...options, includeErrorInReport: true });
    } while (Date.now() < deadline);
    assert.ok(taken > 0, "it refused everything, so nothing deep was tried");
    if (SECONDS) context.diagnostic(`${taken} of ${tried} were taken`);
  });
}

/** A refusal gives a cause and a cure, and is no slip of the script's own. */
export function assertRefusal(problem) {
  const isMeant = [Error, RangeError].includes(problem?.constructor);
  if (!isMeant || !/.: ./.test(problem.message)) throw problem;
}

/** One of the samples, after a few edits. */
function edited(samples, edit, apply) {
  const edits = fc.oneof(
    fc.tuple(edit),
    fc.array(edit, { minLength: 2, maxLength: 3 }),
  );
  return fc
    .tuple(fc.constantFrom(...samples), edits)
    .map(([sample, list]) => list.reduce(apply, sample));
}

const place = fc.noBias(fc.nat());

export function damagedBytes(samples) {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0x80, 0xff));
  const edit = fc.record({
    place,
    added: fc.oneof(fc.tuple(byte), fc.array(byte, { maxLength: 4 })),
    // Most damage leaves the rest where it was.
    removed: fc.constantFrom(undefined, undefined, undefined, 0, 1, 9),
  });
  const apply = (bytes, { place, added, removed = added.length }) => {
    const at = place % (bytes.length + 1);
    const parts = [bytes.subarray(0, at), added, bytes.subarray(at + removed)];
    return new Uint8Array(
      Buffer.concat(parts.map((part) => Buffer.from(part))),
    );
  };
  return edited(samples, edit, apply);
}

/** Names that every object has. */
const INHERITED = ["__proto__", "constructor", "prototype", "toString"];
/** Spaces, line ends, marks, and what cannot be seen or is half of a character. */
const ODD = [
  ..." \t\r\n\0\u00a0\u2028\u200b\u200d\u2060\u202e\u3164\u0301",
  "\ud800",
];

const oddText = fc.oneof(
  fc.constantFrom(...INHERITED, ...ODD, "", "../", "x".repeat(1001)),
  fc.string({ unit: "binary", maxLength: 4 }),
);

/** `words` are those of the language, to be put in at any place. */
export function damagedText(samples, words = [""]) {
  const added = fc.oneof(oddText, fc.constantFrom(...words));
  const edit = fc.record({
    place,
    added,
    removed: fc.constantFrom(0, 0, 1, 5),
  });
  return edited(samples, edit, (text, { place, added, removed }) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + added + text.slice(at + removed);
  });
}

const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(null, true, -1, 0, 0.5, 17, 2 ** 32, 1e308, [], {}),
  fc.constant({ toString: 0 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Each object or list within a value, with each of its keys. */
function slotsIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [
    { holder, key },
    ...slotsIn(holder[key]),
  ]);
}

/** Another of the same type, which gets past more checks. */
function alike(value, text) {
  if (typeof value === "number") return text.codePointAt(0) ?? 0;
  return typeof value === "string" ? text : value;
}

/** Whatever JSON can hold, with some values changed, lost or put under another name. */
export function damagedJson(samples) {
  const edit = fc.record({
    place,
    how: fc.constantFrom("alter", "alter", "alter", "change", "lose", "rename"),
    value: oddValue,
    name: oddText,
  });
  const copy = (value) => JSON.parse(JSON.stringify(value ?? null));
  return edited(samples, edit, (sample, { place, how, value, name }) => {
    const top = { whole: copy(sample) };
    const slots = slotsIn(top);
    const { holder, key } = slots[place % slots.length];
    const old = { value: holder[key], enumerable: true };
    if (how === "alter") holder[key] = alike(holder[key], name);
    else if (how === "change") holder[key] = value;
    else delete holder[key];
    if (how === "rename" && !Array.isArray(holder))
      Object.defineProperty(holder, name, old);
    return copy(top.whole);
  });
}
