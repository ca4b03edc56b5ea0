// `element/notice-gap.js`: parts two rows of an exhibit, to make room for a notice that has no free spot.

import { areSideBySide, boxOf, isShown } from "../view.ts";
import { type Box, CLEARANCE } from "./spot.ts";

export class Gap {
  /** It adds to the row's margin, and leaves the row's own style alone. */
  #widening: Animation | undefined;
  #height = 0;

  constructor(
    readonly row: Element,
    readonly isAbove: boolean,
    readonly cause: Element,
  ) {}

  /** Where something of this height stands in it. */
  topFor(height: number): number {
    const { top, bottom } = boxOf(this.row);
    return this.isAbove ? top - CLEARANCE - height : bottom + CLEARANCE;
  }

  suits(height: number): boolean {
    return isShown(this.row) && Math.abs(height - this.#height) < 1;
  }

  open(height: number, touched?: Element): void {
    this.#height = height;
    const side = this.isAbove ? "marginTop" : "marginBottom";
    // A page scrolls by whole pixels.
    const margin = { [side]: `${Math.ceil(height) + 2 * CLEARANCE}px` };
    this.#holdStill(touched, () => {
      this.#widening = this.row.animate(margin, {
        fill: "forwards",
        composite: "add",
      });
      this.#widening.persist();
    });
  }

  close(touched?: Element): void {
    this.#holdStill(touched, () => this.#widening?.cancel());
  }

  /** Scrolls by as much as a change has moved what is touched, or else the cause. */
  #holdStill(touched: Element | undefined, change: () => void): void {
    const held = touched && isShown(touched) ? touched : this.cause;
    const { y } = boxOf(held);
    change();
    scrollBy({ top: boxOf(held).y - y, behavior: "instant" });
  }
}

interface Crowding {
  /** Where the notice stands now. */
  spot: DOMRect;
  cause: { element: Element; box: Box };
  /** The notice stays within this. */
  bounds: Box;
  /** The things in use that it lies over. */
  covered: Element[];
  touched: Element | undefined;
  isFree(box: Box): boolean;
}

function standsAlone(row: Element): boolean {
  const siblings = [...(row.parentElement?.children ?? [])];
  return !siblings.some((each) => isShown(each) && areSideBySide(row, each));
}

/** Under and above each row that holds the cause or something covered, the nearest first. */
function gapsFor({ spot, cause, covered }: Crowding): Gap[] {
  const rows = new Set<Element>();
  for (const thing of [cause.element, ...covered]) {
    for (let row: Element | null = thing; row; row = row.parentElement)
      rows.add(row);
  }
  const distance = (gap: Gap): number =>
    Math.abs(gap.topFor(0) - cause.box.y - cause.box.height);
  return [...rows]
    .filter((row) => boxOf(row).width >= spot.width / 2 && standsAlone(row))
    .flatMap((row) =>
      [false, true].map((isAbove) => new Gap(row, isAbove, cause.element)),
    )
    .sort((one, other) => distance(one) - distance(other));
}

/** Tries each, and keeps the first that is free and in view, and has moved neither the cause nor what is touched. */
export function openGap(crowding: Crowding): Gap | undefined {
  const { spot, cause, bounds, covered, touched, isFree } = crowding;
  if (covered.length === 0) return undefined;
  const { x, width, height } = spot;
  const held = [cause.element, touched ?? cause.element].map((element) => ({
    element,
    top: boxOf(element).top,
  }));

  for (const gap of gapsFor(crowding)) {
    gap.open(height, touched);
    const y = gap.topFor(height);
    const isInView = y >= bounds.y && y + height <= bounds.y + bounds.height;
    const isStill = held.every(
      ({ element, top }) => Math.abs(boxOf(element).top - top) < 1,
    );
    if (isInView && isStill && isFree({ x, y, width, height })) return gap;
    gap.close(touched);
  }
  return undefined;
}
