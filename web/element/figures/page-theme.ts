// Gives a figure, or an exhibit with theme="page", the colours of the page around it. A style sheet
// alone cannot tell a light page from a dark one, and a canvas needs plain colours to draw with.

import pageStyle from "#styles/page-theme.css";
import type { Machine } from "../machine.ts";
import type { Sheets } from "../sheets.ts";
import {
  BLACK,
  type Colour,
  contrast,
  luminance,
  mix,
  paint,
  toCss,
  WHITE,
} from "./colour.ts";

/** Text that is any brighter than this is meant for a dark ground. */
const MIDDLE_LUMINANCE = 0.2;
const DARK_GROUND: Colour = [0.07, 0.07, 0.07];
/** With less than this, the text must be on a picture, and the colour behind that says nothing. */
const LEAST_CONTRAST = 2.5;
/** Enough to be read on a button too. */
const QUIET_CONTRAST = 6;

/** The element that this one is drawn inside, through slots and shadow trees. */
function around(element: Element): Element | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.assignedSlot ?? element.parentElement ?? host;
}

function colourBehind(element: Element | undefined, canvas: Colour): Colour {
  if (!element) return canvas;
  const { backgroundColor } = getComputedStyle(element);
  const isOpaque = backgroundColor.startsWith("rgb(");
  const under = isOpaque ? canvas : colourBehind(around(element), canvas);
  return paint(backgroundColor, under);
}

/** The faintest that the text can be made, and still be easy to read. */
function quieten(text: Colour, ground: Colour): Colour {
  for (let share = 0.28; share > 0; share -= 0.04) {
    const quiet = mix(text, ground, share);
    if (contrast(quiet, ground) >= QUIET_CONTRAST) return quiet;
  }
  return text;
}

function takeColours(desk: HTMLElement): void {
  const { color, outlineColor } = getComputedStyle(desk);
  const isPale = luminance(paint(color, [0.5, 0.5, 0.5])) > MIDDLE_LUMINANCE;
  const canvas = isPale ? DARK_GROUND : WHITE;
  const found = paint(outlineColor, colourBehind(desk, canvas));
  const isCredible = contrast(paint(color, found), found) >= LEAST_CONTRAST;
  const ground = isCredible ? found : canvas;
  const text = paint(color, ground);
  const isDark = luminance(ground) < luminance(text);

  const colours = {
    text,
    ground,
    quiet: quieten(text, ground),
    edge: mix(ground, text, isDark ? 0.3 : 0.38),
    raised: mix(ground, text, 0.055),
    control: isDark ? mix(ground, text, 0.1) : mix(ground, WHITE, 0.7),
    well: isDark ? mix(ground, BLACK, 0.4) : mix(ground, WHITE, 0.7),
  };
  desk.dataset.page = isDark ? "dark" : "light";
  for (const [name, colour] of Object.entries(colours))
    desk.style.setProperty(`--own-${name}`, toCss(colour));
}

/** Takes the page's colours now, and whenever they change until the machine has ended. */
export function followPage(
  desk: HTMLElement,
  sheets: Sheets,
  { events, ended }: Machine,
): void {
  sheets.add(pageStyle);
  desk.dataset.page = "";
  takeColours(desk);

  function takeAgain({ target }: Event): void {
    if (target !== desk) return;
    takeColours(desk);
    events.emit("changed");
  }
  desk.addEventListener("transitionend", takeAgain, { signal: ended });
}
