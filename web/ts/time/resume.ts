// Keeps the visit as the tab closes, and offers it back. Only localStorage is sure to write in time.

import { type Context, one } from "../extra.ts";
import { addPanel, reveal } from "../panel.ts";
import { fromText, type Moment, toText } from "./moment.ts";
import markup from "./resume.html";
import type { Traveller } from "./traveller.ts";

/** Every exhibit shares a few megabytes. */
const MAX_BYTES = 200_000;
/** In case the browser never gets to close the tab. */
const GAP_MS = 10_000;

export function offerResume(context: Context, traveller: Traveller, isOffered: boolean): void {
  const { root, element, ended: signal } = context;
  const key = `afterglow.resume.1.${context.name}`;
  let [hasActed, hasWarned, keptAt] = [false, false, Date.now()];

  function withStorage<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch {
      if (!hasWarned)
        context.report(
          "this browser's storage is full or forbidden, so this visit will not be kept. You can still save it as a file",
        );
      hasWarned = true;
    }
  }

  function keep(): void {
    keptAt = Date.now();
    if (!hasActed) return;
    const whole = traveller.present();
    const moment = whole.recording.length > MAX_BYTES ? traveller.brief() : whole;
    withStorage(() =>
      localStorage.setItem(key, JSON.stringify({ ...moment, recording: toText(moment.recording) })),
    );
  }

  for (const kind of ["pointerdown", "keydown", "input", "drop"]) {
    root.addEventListener(
      kind,
      () => {
        hasActed = true;
      },
      true,
    );
  }
  root.addEventListener("frame", () => Date.now() > keptAt + GAP_MS && keep());
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", keep, { signal });

  const kept = withStorage(() => localStorage.getItem(key));
  if (!kept || !isOffered) return;
  const offer = addPanel(context, markup, {
    async resume(): Promise<void> {
      offer.hidden = true;
      const moment: Omit<Moment, "recording"> & { recording: string } = JSON.parse(kept);
      await traveller.return({ ...moment, recording: fromText(moment.recording) });
      hasActed = true;
      element.play();
      one(root, "canvas").focus({ preventScroll: true });
    },
  });
  reveal(offer);
}
