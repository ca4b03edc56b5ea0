// The markup of a room: its regions and drawers, with an empty place for each part.

import { html, type Markup } from "../common/html.ts";
import type { Description, Drawer, Placed } from "./description.ts";
import { hasSource } from "./source.ts";

function places(placed: Placed[]): Markup[] {
  return placed.flatMap((each) => {
    if (typeof each === "string") return html`<i data-place="${each}"></i>`;
    return Object.entries(each).map(
      ([className, inner]) =>
        html`<div class="${className}">${places(inner)}</div>`,
    );
  });
}

function drawer(
  { title, parts, open, class: className }: Drawer,
  isLeftOut: boolean,
  mayBeOpen: boolean,
): Markup {
  return html`
    <details class="drawer ${className}" ${open && mayBeOpen && "open"} ${isLeftOut && "data-left-out"}>
      <summary part="drawer">${title}</summary>
      ${places(parts)}
    </details>`;
}

function region(
  className: string,
  placed: Placed[] | undefined,
  isLeftOut: boolean,
): Markup {
  if (!placed?.length) return html``;
  return html`<div class="${className}" ${isLeftOut && "data-left-out"}>${places(placed)}</div>`;
}

/** The element's `console` leaves some regions out. In a post, every drawer begins shut. */
export function roomMarkup(description: Description, element: Element): Markup {
  const { room } = description;
  const console = element.getAttribute("console");
  const code = places(hasSource(element, description) ? ["code"] : []);
  if (code.length > 0 && (console ?? "none") === "none")
    return html`<div class="exhibit sourced" part="exhibit">${places([room.screen])}${code}</div>`;
  const hasAnyHeight = element.getAttribute("height") === "auto";
  const isHidden = console === "hidden";
  const isScreenAlone = isHidden || console === "none";
  const isSimple = isScreenAlone || console === "simple";
  return html`
    <div class="exhibit room" part="exhibit" ${isHidden && "data-left-out"}>
      <div class="stage">
        <div class="viewing">
          ${places([room.screen])}
          ${region("stack under", room.under, isScreenAlone)}
        </div>
        ${region("side", room.side, isScreenAlone)}
      </div>
      ${code}
      ${region("spread below", room.below, isScreenAlone)}
      ${room.drawers?.map((each) => drawer(each, isSimple, hasAnyHeight))}
      ${region("choices settings", room.settings, isSimple)}
    </div>`;
}
