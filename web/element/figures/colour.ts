// Arithmetic on colours, for taking a page's.

/** Red, green and blue in sRGB, each from 0 to 1. */
export type Colour = number[];

export const WHITE: Colour = [1, 1, 1];
export const BLACK: Colour = [0, 0, 0];

/** `share` of the way from one colour to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((value, index) => value + share * ((to[index] ?? 0) - value));
}

/** As WCAG defines it. */
export function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it: from 1 to 21. */
export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function toCss(colour: Colour): string {
  return `rgb(${colour.map((value) => Math.round(value * 255)).join(", ")})`;
}

/** How a computed colour looks when it is painted over `under`. */
export function paint(computed: string, under: Colour): Colour {
  const isLegacy = computed.startsWith("rgb");
  const text = isLegacy ? computed : inSrgb(computed);
  const numbers = text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  if (numbers.length < 3) return under;
  const colour = numbers
    .slice(0, 3)
    .map((value) => Math.min(1, Math.max(0, isLegacy ? value / 255 : value)));
  return mix(under, colour, numbers[3] ?? 1);
}

/** The browser converts a colour of any other space, such as oklch, when it mixes it. */
function inSrgb(colour: string): string {
  const probe = document.head.appendChild(document.createElement("meta"));
  const mixed = `color-mix(in srgb, ${colour}, ${colour})`;
  probe.style.setProperty("color", mixed, "important");
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
