// A whole number in a figure's attribute.

interface Bounds {
  least: number;
  most: number;
}

/** The whole number in the attribute `name`, if that is there. */
export function wholeNumber(
  name: string,
  attribute: string | undefined,
  { least, most }: Bounds,
): number | undefined {
  if (!attribute) return undefined;
  const number = /^\d+$/.test(attribute) ? Number(attribute) : Number.NaN;
  if (number >= least && number <= most) return number;
  throw new Error(
    `${name}="${attribute}" will not do: write a whole number from ${least} to ${most}`,
  );
}
