// Draws a stretch of the drive's history: the motor's speed, the game's waits, and a time axis.

import type { DriveHistory, DriveSpell } from "#agi";
import { all, one, setAttribute, setText } from "../../common/dom.ts";
import { html, type Markup, range } from "../../common/html.ts";

export const SECOND = 1_000_000;

/** The shapes' own units across. Down, they are pixels. */
const ACROSS = 1000;
const FULL_SPEED = 22;
const STOPPED = 74;
const GAME_TOP = 102;
const GAME_BOTTOM = 118;
const AXIS = 128;
const CHART_HEIGHT = 150;
/** Shows where one reading ends and the next begins. */
const SEAM = 2;

/** The seconds between two of the axis's numbers: the first that gives no more than `MOST_NUMBERS`. */
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120];
const MOST_NUMBERS = 5;
const TICKS_A_STEP = 5;
/** A number this near to either end, as a share of the width, is set beside its tick. */
const EDGE = 0.05;

const SHAPES = [
  "unknown",
  "plays",
  "off",
  "idling",
  "spinning-up",
  "reading",
  "drawing",
  "ticks",
  "now",
] as const;
type Shape = (typeof SHAPES)[number];

export const CHART: Markup = html`
  <svg class="chart" part="chart" height="${CHART_HEIGHT}" role="img" aria-label="The motor's speed, and the game's waits, against time. The list that follows has their totals">
    <svg viewBox="0 0 ${ACROSS} ${CHART_HEIGHT}" preserveAspectRatio="none">
      ${SHAPES.map((shape) => html`<path class="${shape}"/>`)}
    </svg>
    <text y="${FULL_SPEED - 8}">The motor's speed</text>
    <text y="${GAME_TOP - 6}">What the game waits for</text>
    ${range(MOST_NUMBERS + 1).map(() => html`<text class="time" y="${CHART_HEIGHT - 3}"></text>`)}
  </svg>`;

/** The stretch of time that the chart spans, in microseconds. */
export interface Span {
  start: number;
  length: number;
}

function box(left: number, right: number, top: number, bottom: number): string {
  return `M${left} ${bottom}V${top}H${right}V${bottom}Z`;
}

/** As a share of its full speed. How it gathers that is an impression. */
function speedAt(time: number, spell: DriveSpell, spinUp: number): number {
  return 1 - (spell.end - time) / spinUp;
}

function outlines(history: DriveHistory, span: Span): Record<Shape, string> {
  const { now, knownFrom, spinUp, spells } = history;
  const xOf = (time: number): number =>
    Math.round((10 * ACROSS * (time - span.start)) / span.length) / 10;
  const known = xOf(Math.max(knownFrom, span.start));
  const paths: Record<Shape, string> = {
    unknown: box(0, known, FULL_SPEED, GAME_BOTTOM),
    plays: `M${known} ${(GAME_TOP + GAME_BOTTOM) / 2}H${xOf(now)}`,
    off: `M${known} ${STOPPED}H${xOf(now)}`,
    idling: "",
    "spinning-up": "",
    reading: "",
    drawing: "",
    ticks: "",
    now: `M${xOf(now)} ${FULL_SPEED - 4}V${AXIS}`,
  };

  for (const spell of spells) {
    const { activity, start } = spell;
    const end = Math.min(spell.end, now);
    const left = xOf(start);
    const seam = activity === "reading" ? SEAM : 0;
    const right = Math.max(xOf(end) - seam, left + SEAM / 2);
    if (activity === "spinning-up") {
      const yOf = (time: number): number =>
        STOPPED + (FULL_SPEED - STOPPED) * speedAt(time, spell, spinUp);
      paths[activity] +=
        `M${left} ${STOPPED}V${yOf(start)}L${right} ${yOf(end)}V${STOPPED}Z`;
    } else if (activity !== "drawing") {
      paths[activity] += box(left, right, FULL_SPEED, STOPPED);
    }
    if (activity !== "idling")
      paths[activity] += box(left, right, GAME_TOP, GAME_BOTTOM);
  }
  return paths;
}

/** Such as “1:05”. */
function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

function anchorAt(share: number): string {
  if (share < EDGE) return "start";
  return share > 1 - EDGE ? "end" : "middle";
}

/** Writes the axis's numbers, and gives its outline. */
function drawAxis(chart: Element, span: Span): string {
  const start = span.start / SECOND;
  const length = span.length / SECOND;
  const step = STEPS.find((each) => length / each <= MOST_NUMBERS) ?? length;
  const shareOf = (seconds: number): number => (seconds - start) / length;

  const first = Math.ceil(start / step);
  for (const [index, text] of all(chart, ".time").entries()) {
    const seconds = (first + index) * step;
    const share = shareOf(seconds);
    setText(text, share <= 1 ? clockOf(seconds) : "");
    setAttribute(text, "x", `${(100 * share).toFixed(2)}%`);
    setAttribute(text, "text-anchor", anchorAt(share));
  }

  let path = `M0 ${AXIS}H${ACROSS}`;
  const ticksASecond = TICKS_A_STEP / step;
  for (let tick = Math.ceil(start * ticksASecond); ; tick++) {
    const x = ACROSS * shareOf(tick / ticksASecond);
    if (x > ACROSS) return path;
    path += `M${x.toFixed(1)} ${AXIS}v${tick % TICKS_A_STEP === 0 ? 7 : 3}`;
  }
}

export function drawChart(
  chart: Element,
  history: DriveHistory,
  span: Span,
): void {
  const paths = outlines(history, span);
  paths.ticks = drawAxis(chart, span);
  for (const shape of SHAPES)
    setAttribute(one(chart, `.${shape}`), "d", paths[shape]);
}
