// MENACE's screen. The chest, the open box and the board are one canvas, with a button over each square of the board.

import type { Matchbox, Menace, Sight } from "#menace";
import {
  all,
  onButton,
  one,
  setAttribute,
  setProperty,
} from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { markAt, READING_ORDER, squareAt } from "../shared/menace/board.ts";
import { challenge, start } from "../shared/menace/commands.ts";
import { FIRST_PLAYER, SECOND_PLAYER } from "../shared/menace/events.ts";
import { keepBeforeFiles } from "../shared/menace/keeping.ts";
import {
  changeDetector,
  hasSlowBeat,
  watch,
} from "../shared/menace/watching.ts";
import { connectScreen, NOTICE, PAUSE_BUTTON } from "../shared/screen.ts";
import { layoutOf } from "./layout.ts";
import { Scene } from "./scene.ts";
import { COLUMNS } from "./wall.ts";

interface Options {
  /** What the screen shows, and what keys do there, for a screen reader. */
  picture: string;
  keys_help: string;
}

/** How many boxes on each arrow key goes. */
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

export const part: Part<Menace, Options> = {
  markup: ({ picture, keys_help }) => html`
    <div class="menace-table">
      <canvas tabindex="0" role="application" aria-label="${picture}. ${keys_help}"></canvas>
      <div class="squares" role="group" aria-label="The board">
        ${READING_ORDER.map((square) => html`<button name="square" data-square="${square}"></button>`)}
      </div>
      ${NOTICE}
      ${PAUSE_BUTTON}
    </div>`,

  connect(root, machine) {
    connectScreen(root, machine);
    connectSquares(one(root, ".squares"), machine);
    new Picture(one(root, "canvas"), one(root, ".squares"), machine).connect();
    keepBeforeFiles(machine);
  },
};

function connectSquares(squares: HTMLElement, machine: Machine<Menace>): void {
  const buttons = all(squares, "button");
  watch(squares, machine, (sight) => {
    const { board, stage } = sight;
    const isShown = hasSlowBeat(sight);
    setAttribute(squares, "data-stage", stage);
    for (const button of buttons) {
      const square = Number(button.dataset.square);
      const mark = isShown ? markAt(board, square) : undefined;
      const label = `${squareAt(square).name}: ${mark ?? "empty"}`;
      const isTaken = mark !== undefined && stage !== "over";
      setAttribute(button, "aria-label", label);
      setAttribute(button, "aria-disabled", isTaken);
    }
  });

  onButton(squares, (button) => {
    const { board, stage } = machine.hardware.sight();
    const square = Number(button.dataset.square);
    if (stage === "asking") {
      start(machine, markAt(board, square) ? [] : [`mark ${square}`]);
    } else {
      challenge(machine);
    }
  });
}

/** Keeps the canvas up to date, and lets the visitor choose a box on it. */
class Picture {
  readonly #scene: Scene;
  readonly #haveBeadsChanged = changeDetector();
  readonly #hasMoved = changeDetector();
  readonly #hasSceneChanged = changeDetector();
  /** By side. */
  #boxes: Matchbox[][] = [];
  #side = FIRST_PLAYER;
  #chosen: number | undefined;
  #isLooking = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly squares: HTMLElement,
    readonly machine: Machine<Menace>,
  ) {
    this.#scene = new Scene(canvas);
  }

  connect(): void {
    const { canvas, machine } = this;
    // At any other size, the whole wall would have to be painted twice.
    this.#fit();
    watch(canvas, machine, (sight) => this.#show(sight));
    machine.events.follow("sideChosen", (side) => {
      this.#side = side;
      this.#show();
    });
    machine.events.follow("boxChosen", (number) => {
      this.#chosen = number;
      this.#isLooking = true;
      this.#show();
    });

    canvas.addEventListener("click", (click) => {
      this.#choose(this.#scene.boxUnder(click));
    });
    canvas.addEventListener("keydown", (event) => {
      const move = ARROWS[event.key];
      if (!move) return;
      event.preventDefault();
      this.#choose((this.#chosen ?? 0) + move);
    });

    const sizer = new ResizeObserver(() => this.#resize());
    sizer.observe(canvas);
    machine.ended.addEventListener("abort", () => sizer.disconnect());
  }

  get #wall(): Matchbox[] {
    return this.#boxes[this.#side] ?? [];
  }

  #choose(number: number | undefined): void {
    if (number === undefined || !this.#wall[number]) return;
    this.machine.events.emit("boxChosen", number);
  }

  #resize(): void {
    if (this.#fit()) this.#draw(this.machine.hardware.sight());
  }

  /** Gives the canvas a pixel for each of the screen's. Tells whether that was a change, which wipes it. */
  #fit(): boolean {
    const { canvas } = this;
    // One that is hidden has no size, and a canvas must have some.
    const width = Math.floor(canvas.clientWidth * devicePixelRatio) || 2;
    const height = Math.floor(canvas.clientHeight * devicePixelRatio) || 1;
    const isChange = width !== canvas.width || height !== canvas.height;
    if (isChange) {
      canvas.width = width;
      canvas.height = height;
    }
    this.#placeSquares();
    return isChange;
  }

  #placeSquares(): void {
    const { width, height, board } = layoutOf(this.canvas);
    setProperty(this.squares, "--board-x", board.x / width);
    setProperty(this.squares, "--board-y", board.y / height);
    setProperty(this.squares, "--board-width", (3 * board.scale) / width);
    setProperty(this.squares, "--board-height", (3 * board.scale) / height);
  }

  #show(sight = this.machine.hardware.sight()): void {
    const digest = this.machine.hardware.digest();
    if (this.#hasMoved(sight.games, sight.opened)) this.#isLooking = false;
    const choice = [this.#side, this.#chosen, this.#isLooking];
    if (this.#hasSceneChanged(sight, digest, choice)) this.#draw(sight);
  }

  #draw(sight: Sight): void {
    const { hardware } = this.machine;
    if (this.#haveBeadsChanged(hardware.digest())) {
      this.#boxes = [
        hardware.boxes(FIRST_PLAYER),
        hardware.boxes(SECOND_PLAYER),
      ];
    }
    const last = this.#wall.length - 1;
    const chosen =
      this.#chosen === undefined ? undefined : Math.min(this.#chosen, last);
    this.#scene.draw({
      sight,
      boxes: this.#boxes,
      side: this.#side,
      chosen,
      isLooking: this.#isLooking,
    });
  }
}
