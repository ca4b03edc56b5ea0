// An exhibit's own page. It runs before the element is defined, and gives it what the address names.

import { one } from "../../common/dom.ts";
import type { AfterglowExhibit } from "../../element/element.ts";

const element = one<AfterglowExhibit>(document, "afterglow-exhibit");

function passOnAddress(): void {
  const hash = new URLSearchParams(location.hash.slice(1));
  const query = new URLSearchParams(location.search);
  const moment = hash.get("moment") ?? query.get("moment");
  if (moment) element.setAttribute("moment", moment);

  const kept = hash.get("kept");
  if (kept) {
    element.setAttribute("kept", kept);
    // Once only, or a reload would go back to it and leave what has been done since.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/** So does whoever has come for a moment, and not for the machine. */
function beginUpCloseOnAPhone(): void {
  const hasRoom = matchMedia("(width >= 1060px)").matches;
  if (!hasRoom || element.matches("[moment], [kept]"))
    element.removeAttribute("distance");
}

/** It loads at once, even off screen, and reports its own failure. */
async function load(): Promise<void> {
  await customElements.whenDefined("afterglow-exhibit");
  await element.ready.catch(() => {});
}

/** Plain HTTP has no service workers, and a sandboxed frame may not ask. */
function hasOfflineCopy(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

/** The machine has the line to itself first, unless all comes from the offline copy. */
async function useOwnFaces(loaded: Promise<void>): Promise<void> {
  if (!hasOfflineCopy()) await loaded;
  document.body.classList.remove("waiting");
}

passOnAddress();
beginUpCloseOnAPhone();
addEventListener("hashchange", () => {
  if (/^#(moment|kept)=/.test(location.hash)) location.reload();
});
void useOwnFaces(load());
