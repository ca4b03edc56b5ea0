// How often MENACE loses, game by game, beside how often a machine that has learnt nothing would.

import type { Menace } from "#menace";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { chartMarkup } from "../shared/menace/chart.ts";
import { watchHistory } from "../shared/menace/history.ts";
import { reserved } from "../shared/reserved.ts";
import { ENDS, PLOTTED, plot } from "./plot.ts";
import {
  aboutBatches,
  comparison,
  headline,
  LONGEST_COMPARISON,
} from "./words.ts";

/** The axis always takes in so many, or the first few games would fill the chart. */
const FEWEST_GAMES = 20;
const MOST_GAMES = 1_000_000;

function gamesIn(attribute: string | undefined): number {
  const games = Number(attribute ?? FEWEST_GAMES);
  if (Number.isInteger(games) && games >= 1 && games <= MOST_GAMES)
    return games;
  throw new Error(
    `games="${attribute}" is no count of games: write one from 1 to ${MOST_GAMES}`,
  );
}

export const part: Part<Menace, Attributes<"games">> = {
  isLive: true,
  markup: () => html`
    <div class="menace-curve">
      <p class="headline" part="headline"></p>
      ${chartMarkup("Share of games lost", PLOTTED, ENDS)}
      <ul class="key" part="key">
        <li><i class="trained"></i>Its chance of losing</li>
        <li><i class="untrained"></i>An untrained one's</li>
        <li><i class="batches"></i><span class="batch"></span></li>
      </ul>
      ${reserved(LONGEST_COMPARISON)}
    </div>`,

  connect(root, machine, { attributes }) {
    const fewestGames = gamesIn(attributes.games);
    return watchHistory(root, machine, {
      wantsCurve: true,
      show(chronicler): void {
        const curve = chronicler.curve();
        plot(root, curve, fewestGames);
        setText(one(root, ".headline"), headline(curve));
        setText(one(root, ".batch"), aboutBatches(curve));
        root.toggleAttribute("data-single-games", curve.batch === 1);
        setText(one(root, ".reserved p"), comparison(curve));
      },
    });
  },
};
