// Which work this tab had reached from the link in its address, so that a reload goes on with that.

const PREFIX = "afterglow.tab.1.";

export interface Bookmark {
  /** The link's sha256. */
  link: string;
  work: string;
}

/** Gives it, and forgets it. With storage forbidden there is none, and no work either. */
export function takeBookmark(exhibit: string): Bookmark | undefined {
  try {
    const text = sessionStorage.getItem(PREFIX + exhibit);
    sessionStorage.removeItem(PREFIX + exhibit);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function leaveBookmark(exhibit: string, bookmark: Bookmark): void {
  try {
    sessionStorage.setItem(PREFIX + exhibit, JSON.stringify(bookmark));
  } catch {
    // The work is kept all the same, and the link will offer it.
  }
}
