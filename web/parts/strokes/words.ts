// What the strokes' figure says.

import type { Sketch, Stroke } from "#agi";
import { withCommas } from "../../common/words.ts";

/** The sixteen, each with its article. */
const COLOURS = [
  "a black",
  "a blue",
  "a green",
  "a cyan",
  "a red",
  "a magenta",
  "a brown",
  "a light grey",
  "a dark grey",
  "a light blue",
  "a light green",
  "a light cyan",
  "a light red",
  "a light magenta",
  "a yellow",
  "a white",
];

const DEEDS: Record<Stroke["kind"], string> = {
  line: "line to",
  fill: "fill from",
  brush: "dab at",
};

/** `drawn` is how many of its strokes have been. */
export function describe(
  drawn: number,
  { stroke, strokes, bytesRead, bytes }: Omit<Sketch, "pixels">,
): string {
  if (strokes === 0) return "There is no picture to draw.";
  if (!stroke)
    return `The picture begins white. It is ${withCommas(strokes)} strokes, in ${withCommas(bytes)} bytes.`;
  const { kind, colour, x, y } = stroke;
  const deed = `${COLOURS[colour]} ${DEEDS[kind]} ${x},\u00a0${y}`;
  return `Stroke ${withCommas(drawn)} of ${withCommas(strokes)} is ${deed}. So far: ${withCommas(bytesRead)} of ${withCommas(bytes)} bytes.`;
}

export const LONGEST = describe(8888, {
  stroke: { kind: "fill", colour: 13, x: 159, y: 167 },
  strokes: 8888,
  bytesRead: 88_888,
  bytes: 88_888,
});
