// Draws the defeats as bars, the two chances as lines, and what learning has gained between those.

import type { Chances, Curve } from "#chronicle";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import {
  type Axis,
  axisAround,
  axisTo,
  Chart,
  type Point,
} from "../shared/menace/chart.ts";
import { percentBeside } from "./words.ts";

/** So much of a batch's width is left clear on each side of its bar. */
const GAP = 0.07;
/** In per cent: the upright axis spans at least twice this. */
const LEAST_REACH = 2;
/** Two ends that are closer than this share of the height have their numbers set apart. */
const CROWDED = 0.14;

type Line = "trained" | "untrained";

export const PLOTTED = html`
  <path class="batches" part="batches"/>
  <path class="gain"/>
  <path class="untrained" part="untrained"/>
  <path class="trained" part="trained"/>
  <path class="defeats" part="defeats"/>`;

/** Each line ends in a dot, with its number beside it. */
export const ENDS = html`<b class="end untrained"><span></span></b><b class="end trained"><span></span></b>`;

function pointsOf(chances: Chances[], line: Line): Point[] {
  return chances.flatMap(({ games, [line]: chance }) =>
    chance === undefined ? [] : { games, height: 100 * chance },
  );
}

/** While there are few games, each defeat is a dot on their axis. */
function drawDefeats(chart: Chart, { batches }: Curve): void {
  const dots = batches.map((lost, index) =>
    lost ? `M${chart.at(index + 1, chart.upright.least)}h0` : "",
  );
  chart.draw(".batches", "");
  chart.draw(".defeats", dots.join(""));
}

function drawBatches(chart: Chart, { batch, batches }: Curve): void {
  const bars = batches.map((lost, index) => {
    const left = (index + GAP) * batch;
    const right = (index + 1 - GAP) * batch;
    const height = (100 * lost) / batch;
    return chart.line([
      { games: left, height: 0 },
      { games: left, height },
      { games: right, height },
      { games: right, height: 0 },
    ]);
  });
  chart.draw(".batches", bars.join(""));
  chart.draw(".defeats", "");
}

function drawLines(chart: Chart, { chances }: Curve): void {
  const trained = pointsOf(chances, "trained");
  const known = chances.filter((point) => point.trained !== undefined);
  const back = pointsOf(known, "untrained").reverse();
  chart.draw(".trained", chart.line(trained));
  chart.draw(".gain", chart.line([...trained, ...back]));

  // It goes on over the games that are yet to come.
  const untrained = pointsOf(chances, "untrained");
  const height = untrained.at(-1)?.height ?? 0;
  untrained.push({ games: chart.games.most, height });
  chart.draw(".untrained", chart.line(untrained));
}

function showEnds(chart: Chart, { games, chances }: Curve): void {
  const { trained = 0, untrained = 0 } = chances.at(-1) ?? {};
  const { least, most } = chart.upright;
  const gap = (100 * (untrained - trained)) / (most - least);
  const percent = percentBeside(trained, untrained);

  function show(
    line: Line,
    at: number,
    chance: number,
    isUpper: boolean,
  ): void {
    const end = one(chart.root, `.end.${line}`);
    chart.place(end, at, 100 * chance);
    setText(one(end, "span"), percent(chance).replace("under ", "<"));
    const side = isUpper ? "above" : "below";
    end.dataset.set = Math.abs(gap) < CROWDED ? side : "level";
  }

  show("untrained", chart.games.most, untrained, gap >= 0);
  show("trained", games, trained, gap < 0);
  // At the very start it would say the same, right beside the axis.
  if (games === 0 && gap === 0)
    setText(one(chart.root, ".end.trained span"), "");
}

/** The first games move the chance only a little, so until there are bars it is seen close up. */
function uprightFor({ chances, batch, batches }: Curve): Axis {
  const lines = [
    ...pointsOf(chances, "trained"),
    ...pointsOf(chances, "untrained"),
  ];
  const heights = lines.map(({ height }) => height);
  const untrained = 100 * (chances.at(-1)?.untrained ?? 0);
  heights.push(untrained - LEAST_REACH, untrained + LEAST_REACH);
  if (batch > 1)
    heights.push(0, ...batches.map((lost) => (100 * lost) / batch));
  const lowest = Math.max(0, Math.min(...heights));
  return axisAround(lowest, Math.min(100, Math.max(...heights)));
}

/** The axis of games takes in at least `fewestGames`. */
export function plot(
  root: HTMLElement,
  curve: Curve,
  fewestGames: number,
): void {
  const across = axisTo(Math.max(fewestGames, curve.games));
  const chart = new Chart(root, across, uprightFor(curve), "%");
  if (curve.batch === 1) drawDefeats(chart, curve);
  else drawBatches(chart, curve);
  drawLines(chart, curve);
  showEnds(chart, curve);
}
