// A scope's `region`, `flicker` and `beam`. This is fetched only for a scope that has one of them.

import type { Computer } from "#computer";
import { one, setProperty } from "../../../common/dom.ts";
import type { Machine } from "../../../element/machine.ts";
import {
  beamMarkup,
  connectBeam,
  MOST_POINTS,
  type Region,
  stillness,
  USUAL_POINTS,
  WHOLE,
} from "../../shared/beam.ts";
import type { Wishes } from "../../shared/phosphor.ts";
import type { Options } from "../markup.ts";

const SMALLEST_REGION = 0.04;
/** A sum of decimals may pass the edge by so much through rounding. */
const SLACK = 1e-9;
/** At this width every spot is smooth over several pixels, so more would show nothing more. */
const MOST_PIXELS = 2048;

function regionIn(text: string | undefined): Region {
  if (text === undefined) return WHOLE;
  const numbers = text.split(/[\s,]+/).map(Number);
  const [left = -1, top = -1, size = -1] = numbers;
  if (numbers.length !== 3 || !numbers.every((number) => number >= 0))
    throw new Error(
      `region="${text}" is no region: write LEFT TOP SIZE in shares of the screen, such as 0.25 0.25 0.5`,
    );
  if (size < SMALLEST_REGION)
    throw new Error(
      `region="${text}" is too small: make its size at least ${SMALLEST_REGION}`,
    );
  if (Math.max(left, top) + size > 1 + SLACK)
    throw new Error(
      `region="${text}" runs off the screen: its left or top, plus its size, may be 1 at most`,
    );
  return { left, top, size };
}

function pointsIn(text: string | undefined): number {
  if (text === undefined || text === "false") return 0;
  if (text === "" || text === "true") return USUAL_POINTS;
  const points = Number(text);
  if (Number.isInteger(points) && points >= 1 && points <= MOST_POINTS)
    return points;
  throw new Error(
    `beam="${text}" is no count of points: write one from 1 to ${MOST_POINTS}, or beam alone`,
  );
}

function zoom(glass: HTMLElement, { left, top, size }: Region): void {
  setProperty(glass, "--left", left);
  setProperty(glass, "--top", top);
  setProperty(glass, "--zoom", 1 / size);
  glass.classList.add("zoomed");
}

/** For a reader who prefers reduced motion, only a still picture is the true one. */
function connectFlicker({ events, player }: Machine, wishes: Wishes): void {
  function wish(): void {
    const flickers = player.paused || !stillness.matches;
    if (flickers === wishes.flickers) return;
    wishes.flickers = flickers;
    events.emit("changed");
  }
  events.on("paused", wish);
  events.on("beforeFrame", wish);
  wish();
}

const sheet = new CSSStyleSheet();

function adopt(root: HTMLElement, style: string): void {
  if (sheet.cssRules.length === 0) sheet.replaceSync(style);
  const { adoptedStyleSheets } = root.getRootNode() as ShadowRoot;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** `style` is the sheet that travels with this script. */
export function connect(
  root: HTMLElement,
  machine: Machine<Computer>,
  attributes: Options["attributes"],
  wishes: Wishes,
  style: string,
): void {
  const region = regionIn(attributes.region);
  const points = pointsIn(attributes.beam);
  adopt(root, style);

  if (region.size < 1) {
    wishes.mostPixels = MOST_PIXELS;
    zoom(one(root, ".glass"), region);
  }
  if (points > 0) {
    const overlays = one(root, "[data-overlays]");
    overlays.insertAdjacentHTML("afterend", beamMarkup(region).html);
    connectBeam(one(root, ".beam"), machine, () => points);
  }
  if (attributes.flicker !== undefined && attributes.flicker !== "false")
    connectFlicker(machine, wishes);
}
