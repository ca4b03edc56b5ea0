// A moment as the text of a link.

import { fromBase64Url } from "../common/base64url.ts";

/** The most characters in a link. Browsers take more, but little else does. */
export const MAX_LINK = 32_000;

/** The packed moment that a link's text stands for. */
export function fromLink(text: string): Uint8Array {
  if (text.length > MAX_LINK) {
    throw new Error(
      "this link is over the limit of 32,000 characters: share it as a file",
    );
  }
  try {
    return fromBase64Url(text);
  } catch {
    throw new Error(
      "this link or file is cut off or damaged: copy or download it again, whole",
    );
  }
}
