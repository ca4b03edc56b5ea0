// MENACE's page: after each frame, it shows whatever has changed.

import type * as Menace from "#menace";
import { all, type Context, type Hooks, one, write } from "../extra.ts";
import { Chart } from "../menace/chart.ts";
import { connectControls, showRules } from "../menace/controls.ts";
import { caption, showBox, showRisk } from "../menace/readouts.ts";
import { isWatchable, Scene } from "../menace/scene.ts";
import { type Matchbox, markAt, PLACES, type Sight } from "../menace/types.ts";
import { COLUMNS } from "../menace/wall.ts";

/** While games race by, figures change once in so many frames. */
const FRAMES_A_FIGURE = 8;
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

function digestOf(counts: Uint32Array): number {
  return counts.reduce((sum, count) => (sum * 31 + count) | 0);
}

export function connect(context: Context<typeof Menace>): Hooks {
  const { root, exhibit } = context;
  const canvas = one<HTMLCanvasElement>(root, "canvas");
  const scene = new Scene(canvas);
  const chart = new Chart(one(root, ".chart"), exhibit);
  const [boxField, sideField] = [
    one<HTMLInputElement>(root, "[name=box]"),
    one<HTMLInputElement>(root, "[name=second]"),
  ];
  const labels = [exhibit.labels(0), exhibit.labels(1)];
  const shown = new Map<string, string>();
  let [boxes, frames, hasChosen] = [[] as Matchbox[][], 0, false];

  function changes(what: string, to: unknown): boolean {
    const [old, now] = [shown.get(what), JSON.stringify(to)];
    shown.set(what, now);
    return old !== now;
  }

  function boxesOf(beads: Uint32Array, side: number): Matchbox[] {
    return Array.from({ length: beads.length / 9 }, (_, number) => ({
      label: [
        labels[side]?.[2 * number] ?? 0,
        labels[side]?.[2 * number + 1] ?? 0,
      ],
      beads: [...beads.subarray(9 * number, 9 * number + 9)],
    }));
  }

  function showSquares({ board, stage }: Sight): void {
    for (const button of all(root, "[data-square]")) {
      const square = Number(button.dataset.square);
      const mark = markAt(board, square);
      button.ariaLabel = `${PLACES[square]}: ${["nought", "cross"][mark] ?? "empty"}`;
      button.ariaDisabled = `${mark >= 0 && stage !== "over"}`;
    }
  }

  function show(): void {
    const sight: Sight = exhibit.sight();
    const isRacing = !isWatchable(sight);
    if (isRacing && !context.element.paused && frames++ % FRAMES_A_FIGURE)
      return;
    const beads = [exhibit.beads(0), exhibit.beads(1)];
    const digest = beads.map(digestOf);
    const hasLearnt = changes("beads", [digest, sight.games, sight.rules]);
    if (hasLearnt) {
      boxes = beads.map(boxesOf);
      showRisk(one(root, ".risk"), exhibit.risk());
    }
    const side = Number(sideField.checked);
    const chosen =
      Math.min(
        Math.max(1, boxField.valueAsNumber | 0),
        boxes[side]?.length ?? 1,
      ) - 1;
    const matchbox = boxes[side]?.[chosen];
    if (changes("box", matchbox) && matchbox)
      showBox(one(root, ".opened"), matchbox);
    if (changes("rules", sight.rules)) showRules(root, sight.rules);
    if (
      chart.widen(sight) ||
      changes("chart", [sight.games, digest, sight.opponent])
    )
      chart.show();
    if (
      changes("scene", [sight, digest, side, chosen, hasChosen, canvas.width])
    ) {
      scene.draw(sight, boxes, side, hasChosen ? chosen : undefined);
      showSquares(sight);
      write(one(root, ".captions p"), caption(sight));
      root.toggleAttribute("data-died", sight.has_died && sight.is_resting);
      root.toggleAttribute(
        "data-training",
        sight.opponent !== "person" && sight.games_left > 0 && !sight.has_died,
      );
      root.dataset.stage = sight.stage;
    }
  }

  function choose(number?: number): void {
    if (number === undefined || !boxes[Number(sideField.checked)]?.[number])
      return;
    [boxField.value, hasChosen] = [`${number + 1}`, true];
    show();
  }

  root.addEventListener("frame", show);
  // These come while the machine is still at work.
  for (const kind of ["still", "input", "click"])
    root.addEventListener(kind, () => queueMicrotask(show));
  boxField.addEventListener("input", () => {
    hasChosen = true;
  });
  canvas.addEventListener("click", (event) => choose(scene.boxUnder(event)));
  canvas.addEventListener("keydown", (event) => {
    const move = ARROWS[event.key];
    if (!move) return;
    event.preventDefault();
    choose(boxField.valueAsNumber - 1 + move);
  });
  const sizer = new ResizeObserver(() => {
    [canvas.width, canvas.height] = [
      canvas.clientWidth * devicePixelRatio || 2,
      canvas.clientHeight * devicePixelRatio || 1,
    ];
    shown.delete("scene");
    show();
  });
  sizer.observe(canvas);
  context.ended.addEventListener("abort", () => sizer.disconnect());
  connectControls(context, () => boxes[Number(sideField.checked)] ?? []);
  show();

  return {
    learnt(): string {
      const { games, rules }: Sight = exhibit.sight();
      return JSON.stringify([
        games,
        rules,
        digestOf(exhibit.beads(0)),
        digestOf(exhibit.beads(1)),
      ]);
    },
    resumed(): void {
      // The boxes may have been kept in the midst of training.
      if (exhibit.sight().opponent !== "person")
        exhibit.begin("set opponent person");
      if (exhibit.sight().is_resting) exhibit.begin("play");
      show();
    },
    async load(_: Uint8Array, plainly: () => void): Promise<void> {
      // It must be there to set the visitor's own boxes aside.
      await context.tool("keeper");
      plainly();
    },
  };
}
