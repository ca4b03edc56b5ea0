// Cuts the site's faces down to the characters that its pages use, and writes their style sheet.
// A character that is cut still has its face: it brings the whole file, to that page only.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import fontverter from "fontverter";
import subsetFont from "subset-font";

const FOLDER = "target/fonts";

const between = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) =>
    String.fromCodePoint(first + index),
  );

const ASCII = between(0x20, 0x7e).join("");
const LETTERS = ASCII.replace(/[^a-z]/gi, "");
/** Enough for names and titles. */
const TITLES = `${LETTERS}0123456789 !',-.:?’`;
const PROSE = `${TITLES}"%&()+/;=\`\u00a0°µ·×–‘“”…−`;
const CONTROLS = `${ASCII}${PROSE}↑↓›¼½¾`;
/** What the whole files have. */
const LATIN = [...ASCII, ...between(0xa0, 0xff), ..."ıŒœ–—‘’‚“”„•…′″‹›€™↑↓−"];

const KERNED = ["kern", "liga", "tnum"];
/** For a face that sets a few words at a time. Kerning would be a fifth of its weight. */
const UNKERNED = ["liga", "tnum"];

const FACES = [
  ["Museum Sans", "source-sans-3", 400, "normal", CONTROLS, KERNED],
  ["Museum Sans", "source-sans-3", 600, "normal", CONTROLS, UNKERNED],
  ["Museum Serif", "source-serif-4", 400, "normal", PROSE, KERNED],
  ["Museum Serif", "source-serif-4", 400, "italic", TITLES, UNKERNED],
  ["Museum Serif", "source-serif-4", 600, "normal", PROSE, KERNED],
];

/**
 * The licence reserves the name “Source” for Adobe's own files, so a cut one must have another.
 * The new name is as long as the old, so nothing in the file moves. The copyright notice stays.
 */
function renamed(font) {
  const inFont = (text) =>
    Buffer.from(text, "utf16le").swap16().toString("latin1");
  const bytes = font
    .toString("latin1")
    .replaceAll(inFont("Source S"), inFont("Museum S"))
    .replaceAll(inFont("SourceS"), inFont("MuseumS"));
  return Buffer.from(bytes, "latin1");
}

async function cut(whole, characters, features) {
  const licenceAddress = 14;
  const font = await subsetFont(whole, characters, {
    targetFormat: "sfnt",
    keepFeatures: features,
    noHinting: true,
    preserveNameIds: [licenceAddress],
  });
  return fontverter.convert(renamed(font), "woff2");
}

/** Such as `U+20-7e,U+b0`. */
function unicodeRange(characters) {
  const codes = new Set([...characters].map((each) => each.codePointAt(0)));
  const firsts = [...codes].filter((code) => !codes.has(code - 1));
  const rangeFrom = (first) => {
    let last = first;
    while (codes.has(last + 1)) last++;
    return `U+${first.toString(16)}-${last.toString(16)}`;
  };
  return firsts.map(rangeFrom).join();
}

mkdirSync(FOLDER, { recursive: true });
const rules = [];
for (const [family, source, weight, style, characters, features] of FACES) {
  const whole = `node_modules/@fontsource/${source}/files/${source}-latin-${weight}-${style}.woff2`;
  const name = `${family.toLowerCase().replace(" ", "-")}-${weight}-${style}.woff2`;
  const rest = LATIN.filter((each) => !characters.includes(each));
  const rule = (address, range) => `@font-face {
  font-family: "${family}";
  font-weight: ${weight};
  font-style: ${style};
  font-display: swap;
  src: url("${address}");
  unicode-range: ${unicodeRange(range)};
}`;
  const font = await cut(readFileSync(whole), characters, features);
  writeFileSync(`${FOLDER}/${name}`, font);
  rules.push(rule(`../../${whole}`, rest), rule(`./${name}`, characters));
}
writeFileSync(`${FOLDER}/faces.css`, rules.join("\n"));
