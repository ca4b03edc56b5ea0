// The touch or key that dismisses the idle warning must not also press what lies beneath it.

/** What follows from one press, after its first event. */
const AFTERMATH = [
  "pointermove",
  "pointerup",
  "mousedown",
  "mouseup",
  "click",
  "keyup",
];

export function swallowDismissal(
  warning: HTMLDialogElement,
  dismiss: () => void,
): void {
  let isSwallowing = false;

  function swallow(event: Event): void {
    if (!isSwallowing || !event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click" || event.type === "keyup") isSwallowing = false;
  }

  function press(event: Event): void {
    if (!event.isTrusted) return;
    const isHeld = event instanceof KeyboardEvent && event.repeat;
    if (!isHeld) isSwallowing = warning.open;
    swallow(event);
    if (isSwallowing) dismiss();
  }

  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, press, true);
  for (const kind of AFTERMATH) addEventListener(kind, swallow, true);
}
