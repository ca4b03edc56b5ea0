// The contest's table, on the wall.

import { one, setText } from "../../../../common/dom.ts";
import { html } from "../../../../common/html.ts";
import { withCommas } from "../../../../common/words.ts";
import type { Row } from "../../../shared/meetup/contest.ts";

export const ROWS = 8;

export interface Sight {
  rows: Row[];
  /** The one whose flight the wall is playing. */
  playing?: Row;
  /** The last to be handed in. */
  latest?: Pick<Row, "name" | "score">;
  flying: number;
}

export class Board {
  #drawn = "";

  constructor(
    readonly root: HTMLElement,
    label: string,
  ) {
    root.innerHTML = html`
      <header><h2>${label}</h2><p class="flying"></p></header>
      <p class="playing"></p>
      <ol aria-label="Each guest's best flight"></ol>
      <p class="latest"></p>`.html;
  }

  draw({ rows, playing, latest, flying }: Sight): void {
    const say = (selector: string, text?: string | false): void =>
      setText(one(this.root, selector), text || "");
    say(".flying", flying > 0 && `${flying} in the air`);
    say(
      ".latest",
      latest && `Just in: ${latest.name}, ${withCommas(latest.score)}`,
    );
    if (playing) say(".playing", `On the screen: ${playing.name}'s flight`);
    else say(".playing", "Fly on your phone. The best flight plays here.");

    const best = rows[0]?.score ?? 1;
    const items = rows.map(
      ({ place, name, score }) => html`
        <li style="--share: ${score / best}">
          <span>${place}</span> <bdi>${name}</bdi> <b>${withCommas(score)}</b>
        </li>`,
    );
    const markup = html`${items}`.html;
    if (markup !== this.#drawn) one(this.root, "ol").innerHTML = markup;
    this.#drawn = markup;
  }
}
