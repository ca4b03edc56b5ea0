// What the frame's address asks for.

/** Both the query and the fragment. WordPress appends `#?secret=`, even to an address that has a fragment. */
export function readSettings(): URLSearchParams {
  const fragment = location.hash.replace(/#\??/g, "&");
  return new URLSearchParams(location.search + fragment);
}
