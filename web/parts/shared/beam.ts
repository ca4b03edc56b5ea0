// The path of the beam through the latest points, drawn over a scope, with a ring round the newest.

import type { Computer } from "#computer";
import { all, one, setAttribute } from "../../common/dom.ts";
import { html, type Markup, range } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";
import { isSlowMotion } from "./phosphor.ts";

export const USUAL_POINTS = 60;
/** As many as the machine keeps. */
export const MOST_POINTS = 2000;
/** The path fades towards its oldest end in so many steps. */
const SHADES = 6;
/** Each place is given to so many decimals, which is finer than the finest tube. */
const DECIMALS = 5;
/** In shares of the width that is shown. */
const RING_RADIUS = 0.02;

/** A square of the screen, in shares of its width from its top left. */
export interface Region {
  left: number;
  top: number;
  size: number;
}

export const WHOLE: Region = { left: 0, top: 0, size: 1 };

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function beamMarkup({ left, top, size }: Region): Markup {
  return html`
    <svg class="beam" part="beam" viewBox="${left} ${top} ${size} ${size}" aria-hidden="true">
      ${range(SHADES).map((shade) => html`<polyline stroke-opacity="${(shade + 1) / SHADES}"/>`)}
      <circle r="${RING_RADIUS * size}"/>
    </svg>`;
}

/** `pointsWanted` tells how many points the path is now to have, which may be none. */
export function connectBeam(
  drawing: SVGElement,
  machine: Machine<Computer>,
  pointsWanted: () => number,
): () => void {
  const { hardware, player, events } = machine;
  const shades = all<SVGElement>(drawing, "polyline");
  const ring = one<SVGElement>(drawing, "circle");

  function show(): void {
    // At any speed the path leaps about from one frame to the next.
    const wouldFlash = !player.paused && !isSlowMotion(machine);
    const count = wouldFlash && stillness.matches ? 0 : pointsWanted();
    const path = Array.from(hardware.beam(count), (share) =>
      share.toFixed(DECIMALS),
    );
    const points = path.length / 2;
    for (const [index, shade] of shades.entries()) {
      const first = Math.floor(((points - 1) * index) / SHADES);
      const last = Math.floor(((points - 1) * (index + 1)) / SHADES);
      const stretch = path.slice(2 * first, 2 * last + 2);
      setAttribute(shade, "points", stretch.join(" "));
    }
    drawing.toggleAttribute("data-on", points > 0);
    setAttribute(ring, "cx", path.at(-2) ?? "0");
    setAttribute(ring, "cy", path.at(-1) ?? "0");
  }

  events.draw(drawing, show);
  events.on("paused", show);
  return show;
}
