// QR codes.

import { encode } from "uqr";

/** A denser code is too fine for a phone to read off a screen. */
export const MAX_QR = 1200;

/** Draws a link's code in an SVG that holds one path; or hides that, if the link is too long. */
export function drawQr(svg: Element, link: string): boolean {
  const fits = link.length > 0 && link.length <= MAX_QR;
  svg.toggleAttribute("hidden", !fits);
  if (fits) {
    const { data, size } = encode(link, { border: 3 });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
    svg.firstElementChild?.setAttribute("d", squares.join(""));
  }
  return fits;
}
