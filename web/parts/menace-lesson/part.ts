// One of MENACE's boxes, before and after a game: which beads it gained or lost, and why.

import type { Lesson } from "#chronicle";
import type { Menace } from "#menace";
import { one, setAttribute, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { watchHistory } from "../shared/menace/history.ts";
import { pinnedBox } from "../shared/menace/pinning.ts";
import { changeDetector } from "../shared/menace/watching.ts";
import { reserved } from "../shared/reserved.ts";
import { drawGame } from "./game.ts";
import { showTray, trayMarkup } from "./tray.ts";
import { explain, LONGEST_EXPLANATION, verdictOf } from "./words.ts";

function showLesson(root: HTMLElement, lesson: Lesson): void {
  const { number, game, ending } = lesson;
  const box = `Box ${number + 1}`;
  const first = game ? `${box}, before` : `${box}, now`;
  showTray(one(root, ".before"), first, lesson, "before");
  const second = game ? `After game ${withCommas(game)}` : "After a game";
  showTray(one(root, ".after"), second, lesson, "after");

  const board = one(root, ".board");
  const verdict = verdictOf(lesson);
  drawGame(board, lesson);
  setAttribute(board, "aria-label", ending ? "The game's end" : "The board");
  setText(one(root, ".verdict"), verdict);
  setText(one(root, ".reserved p"), explain(lesson));
  root.dataset.outcome = ending?.outcome ?? "";
}

export const part: Part<Menace, Attributes<"box">> = {
  isLive: true,
  markup: () => html`
    <div class="menace-lesson">
      <div class="pieces">
        ${trayMarkup("before")}
        <div class="game" part="game">
          <svg class="board" viewBox="-1.7 -1.7 3.4 3.4" role="img" aria-label="The board"></svg>
          <b class="verdict"></b>
        </div>
        ${trayMarkup("after")}
        ${reserved(LONGEST_EXPLANATION)}
      </div>
    </div>`,

  connect(root, machine, { attributes }) {
    const pinned = pinnedBox(attributes.box);
    const hasChanged = changeDetector();
    return watchHistory(root, machine, {
      wantsCurve: false,
      show(chronicler): void {
        const lesson = chronicler.lesson(pinned);
        if (hasChanged(lesson)) showLesson(root, lesson);
      },
    });
  },
};
