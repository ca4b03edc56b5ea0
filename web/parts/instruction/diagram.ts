// Draws one stage of an instruction: its boxes, its wires, and the words that travel along them.

import type { Holder, Stage, Transfer } from "#inside";
import { all, fromTemplate, one, setText } from "../../common/dom.ts";
import { range } from "../../common/html.ts";
import {
  type Curve,
  curveBetween,
  drawWire,
  type Point,
  pointOn,
} from "./wires.ts";

/** How long a word takes from one box to another. */
export const JOURNEY_MS = 900;
const POINTS_ON_A_JOURNEY = 12;
/** How far down a box each kind of wire meets it. */
const POINTER_HEIGHT = 0.3;
const TRANSFER_HEIGHT = 0.7;

const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

function fill(box: HTMLElement, holder: Holder): void {
  const { name, about, digits, reading, followsGap } = holder;
  box.dataset.name = name;
  box.toggleAttribute("data-gap", followsGap);
  setText(one(box, "b"), name);
  setText(one(box, "small"), about);
  setText(one(box, ".slow-digits"), digits);
  setText(one(box, ".slow-reading"), reading);
}

const holdersOf = ({ cells, registers }: Stage): Holder[] => [
  ...cells,
  ...registers,
];

export class Diagram {
  readonly #frame: HTMLElement;
  #stage: Stage | undefined;
  #before: Stage | undefined;
  /** The word that is on its way. */
  #journey: Animation | undefined;
  #journeyMs = JOURNEY_MS;

  constructor(readonly root: HTMLElement) {
    this.#frame = one(root, ".slow-diagram");
  }

  /** The words take `withinMs` at most to move. Until each arrives, its box is as in the stage `before`. */
  show(stage: Stage, before: Stage | undefined, withinMs: number): void {
    this.#journeyMs = Math.min(JOURNEY_MS, withinMs / stage.transfers.length);
    this.#stage = stage;
    this.#before = before;
    this.#journey?.cancel();
    const isMoving =
      withinMs > 0 &&
      before &&
      stage.transfers.length > 0 &&
      !prefersStillness();
    this.#fillAll(isMoving ? before : stage);
    this.drawWires();
    if (isMoving) this.#carry(stage, stage.transfers);
    else this.#markChanges(stage);
  }

  /** Call it when the boxes have moved. */
  drawWires(): void {
    const { pointer, transfers = [] } = this.#stage ?? {};
    const wires = [
      ...(pointer ? [this.#wire(pointer, POINTER_HEIGHT, "slow-pointer")] : []),
      ...transfers.map((each) =>
        this.#wire(each, TRANSFER_HEIGHT, "slow-transfer"),
      ),
    ];
    one(this.root, ".slow-wires").replaceChildren(...wires.flat());
    for (const box of all(this.#frame, ".slow-box"))
      box.toggleAttribute("data-chosen", box.dataset.name === pointer?.to);
  }

  #box(name: string): HTMLElement | undefined {
    return all(this.#frame, ".slow-box").find(
      (box) => box.dataset.name === name,
    );
  }

  #fillAll({ cells, registers }: Stage): void {
    const columns = { ".slow-cells": cells, ".slow-registers": registers };
    for (const [selector, holders] of Object.entries(columns)) {
      const column = one(this.root, selector);
      if (column.children.length !== holders.length)
        column.replaceChildren(...holders.map(() => fromTemplate(this.root)));
      for (const [index, holder] of holders.entries()) {
        const box = column.children[index] as HTMLElement;
        fill(box, holder);
        box.removeAttribute("data-changed");
      }
    }
  }

  #markChanges(stage: Stage): void {
    const earlier = this.#before ? holdersOf(this.#before) : [];
    for (const { name, digits } of holdersOf(stage)) {
      const old = earlier.find((holder) => holder.name === name);
      const hasChanged = old !== undefined && old.digits !== digits;
      this.#box(name)?.toggleAttribute("data-changed", hasChanged);
    }
  }

  #curve(
    { from, to }: Pick<Transfer, "from" | "to">,
    share: number,
  ): Curve | undefined {
    const start = this.#box(from);
    const end = this.#box(to);
    const gutter = Number.parseFloat(getComputedStyle(this.#frame).columnGap);
    return start && end && curveBetween(start, end, share, gutter);
  }

  #wire(
    ends: Pick<Transfer, "from" | "to">,
    share: number,
    className: string,
  ): SVGElement[] {
    const curve = this.#curve(ends, share);
    return curve ? drawWire(curve, className) : [];
  }

  /** Where the digits of a box begin. */
  #seat(name: string): Point {
    const box = this.#box(name) as HTMLElement;
    const digits = one(box, ".slow-digits");
    return {
      x: box.offsetLeft + digits.offsetLeft,
      y: box.offsetTop + digits.offsetTop + digits.offsetHeight / 2,
    };
  }

  /** Sends the words on their way, one after another. */
  #carry(stage: Stage, [transfer, ...later]: Transfer[]): void {
    const curve = transfer && this.#curve(transfer, TRANSFER_HEIGHT);
    if (!transfer || !curve) {
      this.#fillAll(stage);
      this.#markChanges(stage);
      return;
    }
    const chip = document.createElement("code");
    chip.className = "slow-chip";
    chip.ariaHidden = "true";
    chip.textContent = transfer.digits;
    this.#frame.append(chip);

    const half = chip.offsetWidth / 2;
    const onWire = range(POINTS_ON_A_JOURNEY + 1)
      .map((step) => pointOn(curve, step / POINTS_ON_A_JOURNEY))
      .map(({ x, y }) => ({ x: x - half, y }));
    const route = [
      this.#seat(transfer.from),
      ...onWire,
      this.#seat(transfer.to),
    ];
    const journey = chip.animate(evenKeyframes(route), {
      duration: this.#journeyMs,
      easing: "ease-in-out",
    });
    this.#journey = journey;
    journey.oncancel = () => chip.remove();
    journey.onfinish = () => {
      chip.remove();
      if (this.#stage !== stage) return;
      this.#arrive(stage, transfer.to);
      this.#carry(stage, later);
    };
  }

  #arrive(stage: Stage, name: string): void {
    const box = this.#box(name);
    const holder = holdersOf(stage).find((each) => each.name === name);
    if (box && holder) fill(box, holder);
    box?.toggleAttribute("data-changed", true);
  }
}

/** Each point is reached at a time that keeps the speed even. */
function evenKeyframes(route: Point[]): Keyframe[] {
  let travelled = 0;
  const distances = route.map(({ x, y }, index) => {
    const last = route[index - 1] ?? { x, y };
    travelled += Math.hypot(x - last.x, y - last.y);
    return travelled;
  });
  return route.map(({ x, y }, index) => ({
    translate: `${x}px ${y}px`,
    offset: (distances[index] ?? 0) / (travelled || 1),
  }));
}
