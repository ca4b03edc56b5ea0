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
