// How a table of heights says what an element needs at each width.

/**
 * Steps parted by commas, from narrow to wide. The step `700 40 75` says that from 700 pixels of width
 * the height is 40 pixels and 75% of the width. A `*` after it marks a screen, which is never taller
 * than the page allows.
 */
export type Steps = string;

/** The style rules that keep a variable of the element's `.desk` at that height. */
export function rulesFor(steps: Steps | undefined, variable = "tall"): string {
  const rules = steps?.split(",").map((step) => {
    const [from, pixels, share = 0, isScreen] = step.split(" ");
    const limit = isScreen ? ",var(--tallest)" : "";
    const height = `min(${pixels}px + ${share}cqw${limit})`;
    return `@container (width>=${from}px){.desk{--${variable}:${height}}}`;
  });
  return rules?.join("") ?? "";
}
