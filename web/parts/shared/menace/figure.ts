// Where a part stands.

/** Whether it is by itself in another's page, which must not shift as the part comes and goes. */
export function isFigure(root: HTMLElement): boolean {
  return root.closest(".figure") !== null;
}
