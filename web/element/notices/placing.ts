// Lifts a notice out of its screen, and sets it down by its cause. It lies over the page, or in a gap if that is full.

import { all } from "../../common/dom.ts";
import type { Desk } from "../desk.ts";
import type { Exhibit } from "../machine.ts";
import { boxOf, isShown } from "../view.ts";
import type { Finger } from "./finger.ts";
import type * as Gaps from "./gap.ts";
import { type Box, bestSpot, meets, type Obstacle } from "./spot.ts";

export const CONTROLS = "button, summary, label, input, select, textarea";
const VIEWS = "[part~=screen] canvas, .editor, .qr";
const IN_USE = `${CONTROLS}, ${VIEWS}`;
/** What it costs to cover each kind of thing. */
const COSTS: [string, number][] = [
  [CONTROLS, 4],
  [VIEWS, 12],
  ["p, h2, [data-part]:not(.label *, [part~=screen])", 1],
];
const COST_OF_CAUSE = 30;
/** Another's page is not ours to cover, if the exhibit has room. */
const LEAST_ROOM = { width: 280, height: 220 };

/** What a notice is about: a control, or the place where a file was dropped on something. */
export interface Cause {
  element: Element;
  /** From the element's top left corner. */
  point?: { x: number; y: number };
}

function causeBox({ element, point }: Cause): Box {
  const box = boxOf(element);
  return point ? new DOMRect(box.x + point.x, box.y + point.y, 1, 1) : box;
}

/** With no other cause, a notice belongs to the foot of the picture. */
export function footOf(canvas: Element): Cause {
  const { width, height } = boxOf(canvas);
  return { element: canvas, point: { x: width / 2, y: height } };
}

function boundsFor({ element }: Cause, isGuest: boolean): Box {
  const { clientWidth, clientHeight } = document.documentElement;
  const view = new DOMRect(
    0,
    0,
    clientWidth,
    Math.min(clientHeight, innerHeight),
  );
  const own = boxOf(element.closest(".desk") ?? element);
  // It waits there for the reader to come back.
  if (!meets(boxOf(element), view)) return boxOf(element);

  const top = Math.max(0, own.top);
  const height = Math.min(view.bottom, own.bottom) - top;
  const hasRoom = own.width >= LEAST_ROOM.width && height >= LEAST_ROOM.height;
  return isGuest && hasRoom ? new DOMRect(own.x, top, own.width, height) : view;
}

function shownIn(desk: Desk, selector: string): HTMLElement[] {
  return [desk.element, ...desk.stages()]
    .filter((place) => place !== desk.room)
    .flatMap((place) => all(place, selector))
    .filter((each) => !each.closest(".notice") && isShown(each));
}

function obstaclesIn(desk: Desk, bounds: Box): Obstacle[] {
  return COSTS.flatMap(([selector, cost]) =>
    shownIn(desk, selector)
      .map((each) => ({ box: boxOf(each), cost }))
      .filter(({ box }) => meets(box, bounds)),
  );
}

interface Placing {
  desk: Desk;
  notice: HTMLElement;
  cause: Cause;
  finger: Finger;
  exhibit: Exhibit;
}

/** It keeps to its cause as the page scrolls or changes, until `signal` is aborted. */
export function place(placing: Placing, signal: AbortSignal): void {
  const { desk, notice, cause, finger, exhibit } = placing;
  /** The exhibit is in another's page. */
  const isGuest = exhibit.element.getAttribute("height") !== "auto";
  // In an older browser it stays at the foot of the screen.
  if (!notice.showPopover) return;
  let offset = { x: 0, y: 0 };
  let gap: Gaps.Gap | undefined;

  function follow(): void {
    if (!isShown(cause.element)) return;
    const { x, y } = causeBox(cause);
    const top = gap?.topFor(boxOf(notice).height) ?? y + offset.y;
    notice.style.left = `${scrollX + x + offset.x}px`;
    notice.style.top = `${scrollY + top}px`;
  }

  const under = (box: Box, selector = IN_USE): Element[] =>
    shownIn(desk, selector).filter((each) => meets(boxOf(each), box));
  /** One that belongs to the picture may lie on its edge. */
  const covered = (): Element[] =>
    under(boxOf(notice), cause.point ? CONTROLS : IN_USE);

  async function makeRoom(): Promise<void> {
    // Another's page moves only for what its reader has pressed.
    if ((isGuest && cause.point) || covered().length === 0) return;
    const gaps = await exhibit.loadScript<typeof Gaps>("element/notice-gap.js");
    if (signal.aborted || gap || !isShown(cause.element)) return;
    gap = gaps.openGap({
      spot: boxOf(notice),
      cause: { element: cause.element, box: causeBox(cause) },
      bounds: boundsFor(cause, isGuest),
      covered: covered(),
      touched: finger.on,
      isFree: (box) => under(box).length === 0,
    });
    follow();
  }

  function choose(): void {
    gap?.close(finger.on);
    gap = undefined;
    const box = causeBox(cause);
    const bounds = boundsFor(cause, isGuest);
    const obstacles = obstaclesIn(desk, bounds);
    if (!cause.point) obstacles.push({ box, cost: COST_OF_CAUSE });
    const spot = bestSpot(boxOf(notice), { cause: box, bounds, obstacles });
    offset = { x: spot.x - box.x, y: spot.y - box.y };
    follow();
    // Without the script, it stays where it covers least.
    makeRoom().catch(() => {});
  }

  function reconsider(): void {
    // It does not slip from under a hand that is pressing one of its buttons.
    const isInHand = notice.matches(":has(button:is(:hover, :active))");
    if (signal.aborted || isInHand || !isShown(cause.element)) return;
    if (gap?.suits(boxOf(notice).height)) follow();
    else choose();
  }

  notice.popover = "manual";
  notice.showPopover();
  choose();
  // The cure of a failure comes after its first words, and a panel may open or shut.
  // An observer must not resize what it observes, so it only sets a timer.
  const sizer = new ResizeObserver(() => setTimeout(reconsider));
  for (const each of [notice, desk.element]) sizer.observe(each);
  addEventListener("scroll", follow, { capture: true, signal });
  signal.addEventListener("abort", () => {
    sizer.disconnect();
    notice.popover = null;
    notice.style.inset = "";
    // What is under the gap would slip from under a finger that is pressing it.
    finger.whenOff((wasOn) => gap?.close(wasOn));
  });
}
