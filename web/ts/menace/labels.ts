// A page to print, for building the real thing.

import { CELLS, COLOURS, type Matchbox, markAt, total } from "./types.ts";

const STYLE = `body{font:9pt system-ui,sans-serif;margin:8mm}
main{display:flex;flex-wrap:wrap}
section{box-sizing:border-box;width:36mm;height:15mm;padding:1mm;border:.2mm dashed #888;display:flex;gap:1mm;font-size:6pt;break-inside:avoid}
svg{width:12.5mm;flex:none;font-size:.8px;text-anchor:middle}`;

function label({ label, beads }: Matchbox, number: number): string {
  const marks = CELLS.map(([x, y], square) => {
    const mark = ["O", "X"][markAt(label, square)];
    return mark
      ? `<text x="${x}" y="${y + 0.3}" font-weight="bold">${mark}</text>`
      : `<text x="${x}" y="${y + 0.2}" font-size=".5">${beads[square] ? square : ""}</text>`;
  });
  const grid =
    '<path d="M-.5-1.5v3M.5-1.5v3M-1.5-.5h3M-1.5 .5h3" stroke="#000" stroke-width=".04"/>';
  const list = beads.flatMap((count, colour) =>
    count ? [`${count}&nbsp;${COLOURS[colour]}`] : [],
  );
  return `<section><svg viewBox="-1.5 -1.5 3 3">${grid}${marks.join("")}</svg><span><b>Box ${number + 1}</b> ${list.join(", ")}</span></section>`;
}

export function labelsPage(boxes: Matchbox[]): string {
  const needs = COLOURS.map((_, colour) =>
    total(boxes.map(({ beads }) => beads[colour] ?? 0)),
  );
  const list = needs.map(
    (count, colour) => `${count} ${COLOURS[colour]} (square ${colour})`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>MENACE: labels and beads</title><style>${STYLE}</style>
<h1>MENACE: ${boxes.length} boxes and ${total(needs)} beads</h1>
<p>${list.join(", ")}. Buy spares for the rewards.</p>
<p>Print at full size, for a matchbox's end. MENACE opens, with noughts. Find the box that matches the board, turned or mirrored if need be, and draw a bead: its colour gives the square. Leave the box ajar until the game has ended, then reward it.</p>
<main>${boxes.map(label).join("")}</main></html>`;
}
