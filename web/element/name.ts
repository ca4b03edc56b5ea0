// Which exhibit an `afterglow-exhibit` shows.

export function nameOf(exhibit: Element): string {
  return exhibit.getAttribute("name")?.trim().toLowerCase() ?? "";
}
