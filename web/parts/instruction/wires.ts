// The lines between the boxes of the diagram, which all run in the gutter between its two columns.

const SVG = "http://www.w3.org/2000/svg";
const ARROW = 6;
/** A wire between two boxes of one column reaches out so far into the gutter, at most. */
const LOOP = 0.55;

export interface Point {
  x: number;
  y: number;
}

/** The points of a cubic curve. */
export type Curve = [Point, Point, Point, Point];

/** Where a wire meets a box, and which way it leaves: 1 is to the right. */
function terminal(box: HTMLElement, share: number): Point & { way: number } {
  const isInMemory = box.closest(".slow-cells") !== null;
  return {
    x: box.offsetLeft + (isInMemory ? box.offsetWidth : 0),
    y: box.offsetTop + box.offsetHeight * share,
    way: isInMemory ? 1 : -1,
  };
}

/** `share` is how far down each box it is, so that two wires need not lie over each other. */
export function curveBetween(
  from: HTMLElement,
  to: HTMLElement,
  share: number,
  gutter: number,
): Curve {
  const start = terminal(from, share);
  const end = terminal(to, share);
  const reach = gutter * LOOP;
  return [
    start,
    { x: start.x + start.way * reach, y: start.y },
    { x: end.x + end.way * reach, y: end.y },
    end,
  ];
}

export function pointOn(curve: Curve, share: number): Point {
  const rest = 1 - share;
  const weights = [
    rest ** 3,
    3 * rest ** 2 * share,
    3 * rest * share ** 2,
    share ** 3,
  ];
  const along = (axis: keyof Point): number =>
    curve.reduce(
      (sum, point, index) => sum + point[axis] * (weights[index] ?? 0),
      0,
    );
  return { x: along("x"), y: along("y") };
}

function path(outline: string, className: string): SVGElement {
  const element = document.createElementNS(SVG, "path");
  element.setAttribute("d", outline);
  element.setAttribute("class", className);
  return element;
}

/** The line, and the head of its arrow. */
export function drawWire(curve: Curve, className: string): SVGElement[] {
  const [start, ...rest] = curve.map(({ x, y }) => `${x} ${y}`);
  const [, , before, { x, y }] = curve;
  const back = x + Math.sign(before.x - x) * ARROW;
  const half = ARROW * 0.6;
  return [
    path(`M${start}C${rest.join(" ")}`, className),
    path(
      `M${back} ${y - half}L${x} ${y}L${back} ${y + half}Z`,
      `${className} slow-head`,
    ),
  ];
}
