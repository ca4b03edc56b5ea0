// Draws the score and the band, in an SVG of 100 by 100.

import { one } from "../../common/dom.ts";
import { range } from "../../common/html.ts";
import { BAND_GAMES, type Band } from "./band.ts";

const SIZE = 100;
/** Above the highest score, and below the lowest. */
const MARGIN = 3;
/** A line has at most so many pieces. */
const MOST_PIECES = 200;
/** The axes always take in so much, or the first few games would fill the chart. */
const AT_LEAST = { games: 20, lowest: -5, highest: 10 };

interface Point {
  game: number;
  score: number;
}

/** Evenly spaced, from none to all of them. */
function sampleOf(games: number): number[] {
  const pieces = Math.min(games, MOST_PIECES);
  if (pieces === 0) return [0];
  return range(pieces + 1).map((point) => Math.round((point * games) / pieces));
}

/** Along its lower edge, and back along its upper. */
function outlineOf(band: Band, games: number): Point[] {
  const lower: Point[] = [];
  const upper: Point[] = [];
  for (const game of sampleOf(band.machines > 0 ? games : 0)) {
    const { low, high } = band.edgesAt(game);
    lower.push({ game, score: low });
    upper.push({ game, score: high });
  }
  return [...lower, ...upper.reverse()];
}

/** `scores` begins with the score before the first game. */
export function plot(svg: Element, scores: Int32Array, band: Band): void {
  const played = scores.length - 1;
  const games = Math.max(AT_LEAST.games, played);
  const line = sampleOf(played).map((game) => ({
    game,
    score: scores[game] ?? 0,
  }));
  const outline = outlineOf(band, Math.min(games, BAND_GAMES));
  const shown = [...line, ...outline].map(({ score }) => score);
  const lowest = Math.min(AT_LEAST.lowest, ...shown);
  const highest = Math.max(AT_LEAST.highest, ...shown);

  function place({ game, score }: Point): string {
    const height = (score - lowest) / (highest - lowest);
    const x = (SIZE * game) / games;
    const y = SIZE - MARGIN - (SIZE - 2 * MARGIN) * height;
    return `${x},${y}`;
  }

  function draw(selector: string, points: Point[]): void {
    one(svg, selector).setAttribute("d", `M${points.map(place).join("L")}`);
  }

  draw(".zero", [
    { game: 0, score: 0 },
    { game: games, score: 0 },
  ]);
  draw(".band", outline);
  draw(".score", line);
}
