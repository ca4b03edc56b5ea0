// Where the museum's files are. Every script finds them from its own address.

/** From the script that is being built to the museum's top folder. The build sets it. */
declare const PATH_TO_MUSEUM: string;

declare global {
  /** Where a bundler has put each file, if one has. */
  var afterglowFiles: Record<string, URL> | undefined;
}

/** The address of a path in the museum, such as `tapes/mouse.bin`. */
export function inMuseum(path: string): URL {
  return (
    globalThis.afterglowFiles?.[path] ??
    new URL(PATH_TO_MUSEUM + path, import.meta.url)
  );
}
