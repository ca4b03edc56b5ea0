// Reads the attributes of the parts that look inside. A symbol can be checked only once its program is known.

/** An octal address, a symbol, or a sum of those. */
const PLACE = String.raw`\w+(\+\w+)*`;
const RANGE = RegExp(`^${PLACE}(-${PLACE})?$`);

/** `range` has two places with a dash between, or just one. */
export function rangeIn(attribute: string | undefined): string | undefined {
  const range = attribute?.replace(/\s+/g, "").replace("–", "-");
  if (!range || RANGE.test(range)) return range || undefined;
  throw new Error(
    `range="${attribute}" is no range: write octal addresses or the program's symbols, as in 400-432 or table-table+7`,
  );
}

/** The attribute `name` has a whole number, in decimal. */
export function numberIn(
  name: string,
  attribute: string | undefined,
  { least, most }: { least: number; most: number },
): number | undefined {
  if (!attribute) return undefined;
  const number = Number(attribute);
  if (Number.isInteger(number) && least <= number && number <= most)
    return number;
  throw new Error(
    `${name}="${attribute}" will not do: write a whole number from ${least} to ${most}`,
  );
}
