// The whole of the game that is left from one of MENACE's boxes, with its beads on every branch.

import type { Menace, Outcome } from "#menace";
import { one, setAttribute, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { colourOf } from "../shared/menace/beads.ts";
import { squareAt } from "../shared/menace/board.ts";
import { FIRST_PLAYER } from "../shared/menace/events.ts";
import { OUTCOMES } from "../shared/menace/ledger.ts";
import { pinnedBox } from "../shared/menace/pinning.ts";
import { callingsOf } from "../shared/menace/positions.ts";
import {
  changeDetector,
  hasSlowBeat,
  watch,
} from "../shared/menace/watching.ts";
import { reserved } from "../shared/reserved.ts";
import { drawTree, NARROW, sign, WIDE } from "./drawing.ts";
import {
  emptyBoxesIn,
  type Fork,
  outcomesOf,
  trailOf,
  treeFrom,
} from "./tree.ts";

/** The first box for the fifth move. From an earlier one, there are too many endings to draw. */
const FIRST_THAT_FITS = 14;
const USUAL_BOX = 44;

const KEY: Record<Outcome, string> = {
  win: "It wins",
  draw: "A draw",
  loss: "It loses",
};

function boxIn(attribute: string | undefined): number {
  const number = pinnedBox(attribute, FIRST_THAT_FITS) ?? USUAL_BOX - 1;
  if (number + 1 >= FIRST_THAT_FITS) return number;
  throw new Error(
    `too much of the game is left to draw from box ${attribute}: in box, write ${FIRST_THAT_FITS} or more`,
  );
}

/** For the space that `summary` may need. */
const LONGEST_SUMMARY =
  "Beads lead to 100 of 100 endings. It loses in 100. It gives up at 10 empty boxes.";

function summary(tree: Fork): string {
  const open = outcomesOf(tree);
  const all = outcomesOf(tree, true);
  const { length } = open.filter((outcome) => outcome === "loss");
  const endings = `Beads lead to ${open.length} of ${all.length} endings. It loses in ${length || "none"}.`;
  const empty = emptyBoxesIn(tree);
  if (empty === 0) return endings;
  return `${endings} It gives up at ${empty} empty ${empty === 1 ? "box" : "boxes"}.`;
}

function describe({ branches }: Fork): string {
  const moves = branches.map(({ choice, square }) => {
    const beads = `${withCommas(choice?.count ?? 0)} ${colourOf(choice?.colour).name}`;
    return `${beads} for ${squareAt(square).name}`;
  });
  return `The tree of moves from a box whose beads are ${moves.join(", ")}`;
}

export const part: Part<Menace, Attributes<"box">> = {
  isLive: true,
  markup: () => html`
    <div class="menace-tree">
      <svg class="tree" part="tree" role="img" aria-label="The tree of moves"></svg>
      <ul class="key" part="key">
        ${OUTCOMES.map((outcome) => html`<li><svg viewBox="-.6 -.6 1.2 1.2" aria-hidden="true">${sign(outcome)}</svg>${KEY[outcome]}</li>`)}
      </ul>
      ${reserved(LONGEST_SUMMARY)}
    </div>`,

  connect(root, machine, { attributes }) {
    const { hardware, ended } = machine;
    const number = boxIn(attributes.box);
    const svg = one(root, ".tree");
    const callings = callingsOf(hardware.boxes(FIRST_PLAYER));
    const hasChanged = changeDetector();
    let shape = WIDE;

    function show(sight = hardware.sight()): void {
      const isFollowed = hasSlowBeat(sight) || sight.isResting;
      const game = isFollowed && [sight.board, sight.opened];
      if (!hasChanged(hardware.digest(), game, shape.isWide)) return;
      const boxes = hardware.boxes(FIRST_PLAYER);
      const label = boxes[number]?.label;
      if (!label) return;
      const tree = treeFrom(label, boxes, callings);
      drawTree(svg, tree, shape, isFollowed ? trailOf(sight, boxes) : []);
      setAttribute(svg, "aria-label", describe(tree));
      setText(one(root, ".reserved p"), summary(tree));
    }

    const sizer = new ResizeObserver(() => {
      shape = svg.clientWidth > svg.clientHeight ? WIDE : NARROW;
      show();
    });
    sizer.observe(svg);
    ended.addEventListener("abort", () => sizer.disconnect());
    watch(root, machine, show);
  },
};
