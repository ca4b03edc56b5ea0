// Draws the score and the band.

import { html, range } from "../../common/html.ts";
import {
  axisAround,
  axisTo,
  Chart,
  type Point,
} from "../shared/menace/chart.ts";
import { BAND_GAMES, type Band } from "./band.ts";

/** A line has at most so many pieces. */
const MOST_PIECES = 200;
/** The axes always take in so much, or the first few games would fill the chart. */
const AT_LEAST = { games: 20, score: 10 };

export const PLOTTED = html`<path class="band" part="band"/><path class="score" part="score"/>`;

/** Evenly spaced, from none to all of them. */
function sampleOf(games: number): number[] {
  const pieces = Math.min(games, MOST_PIECES);
  if (pieces === 0) return [0];
  return range(pieces + 1).map((point) => Math.round((point * games) / pieces));
}

/** Along its lower edge, and back along its upper. */
function outlineOf(band: Band, most: number): Point[] {
  const lower: Point[] = [];
  const upper: Point[] = [];
  for (const games of sampleOf(band.machines > 0 ? most : 0)) {
    const { low, high } = band.edgesAt(games);
    lower.push({ games, height: low });
    upper.push({ games, height: high });
  }
  return [...lower, ...upper.reverse()];
}

/** `scores` begins with the score before the first game. */
export function plot(root: HTMLElement, scores: Int32Array, band: Band): void {
  const played = scores.length - 1;
  const most = Math.max(AT_LEAST.games, played);
  const line = sampleOf(played).map((games) => ({
    games,
    height: scores[games] ?? 0,
  }));
  const outline = outlineOf(band, Math.min(most, BAND_GAMES));
  const shown = [...line, ...outline].map(({ height }) => height);
  const least = Math.min(...shown);
  const upright = axisAround(least, Math.max(AT_LEAST.score, ...shown));

  // An early defeat or two must not add a whole step below 0.
  const chart = new Chart(root, axisTo(most), { ...upright, least });
  chart.draw(".band", chart.line(outline));
  chart.draw(".score", chart.line(line));
}
