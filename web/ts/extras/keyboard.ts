// Where the keys go. After a click on a control they go to the machine, or the next Enter would
// press the control again. Whoever came to it by Tab keeps their place.

import { all, type Context, type Hooks, one } from "../extra.ts";
import { connectTyping } from "../typing.ts";

const CONTROLS = "button, input, summary";
/** These have a use of their own for the keys that follow. */
const KEEPERS =
  "textarea, select, [type=text], [type=number], .editor *, [name=time]";
/** These ask something that keys must answer, or vanish, however they are pressed. */
const ASKERS =
  "[data-command]:not(.keyboard *, .key), [data-raises-keyboard], .notice button";

const connected = new WeakSet<Context>();

export function connect(context: Context): Hooks {
  if (connected.has(context)) return {};
  connected.add(context);
  const { desk, root, ended: signal } = context;
  const screen = one(root, "canvas");
  /** The screen or the typewriter, whichever last had the keys. */
  let home = screen;
  let isByPointer = true;

  function giveBack(control: HTMLElement): void {
    if (desk.querySelector(":focus")?.matches(KEEPERS)) return;
    const typist = control.matches("[data-raises-keyboard]")
      ? root
      : control.closest(".platen");
    const field = typist?.querySelector("textarea");
    if (field) field.focus({ preventScroll: true });
    else if (control.closest(CONTROLS))
      (home.offsetParent ? home : screen).focus({ preventScroll: true });
  }

  function noteHand({ type }: Event): void {
    isByPointer = type === "pointerdown";
  }

  for (const kind of ["pointerdown", "keydown"])
    desk.addEventListener(kind, noteHand, { capture: true, signal });
  root.addEventListener("focusin", ({ target }) => {
    if ((target as Element).matches("canvas, [data-keyboard]"))
      home = target as HTMLElement;
  });
  desk.addEventListener(
    "click",
    ({ target, isTrusted }) => {
      const control = target as HTMLElement;
      if (isTrusted && (isByPointer || control.matches(ASKERS)))
        giveBack(control);
    },
    { signal },
  );
  for (const place of all(root, "[data-types]")) connectTyping(context, place);

  // The click that sent for this script may be over by now.
  const clicked = root.querySelector<HTMLElement>(
    ":focus:not(:focus-visible, :active)",
  );
  if (clicked) giveBack(clicked);
  return {};
}
