// Text that is more than one key's doing: pasted, composed after a dead key, or from a phone's own
// keyboard. It arrives in a field that nobody sees. Plain keys go straight to the machine.

import { type Context, one } from "./extra.ts";

/** It stays in the field, so that a phone has something to rub out, and then says that it has. */
const RESTING = " ";
/** A phone puts these in place of what was typed. */
const PLAIN: Record<string, string> = {
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "—": "-",
  "…": "...",
  "\u00a0": " ",
};

function plain(text: string): string {
  const characters = [...text.normalize().replace(/\r\n?/g, "\n")];
  return characters.map((character) => PLAIN[character] ?? character).join("");
}

/** `place` has `data-types`, and holds the field. */
export function connectTyping(context: Context, place: HTMLElement): void {
  const field = one<HTMLTextAreaElement>(place, "textarea");

  /** How much of what the field holds has been typed already. */
  let typed = "";
  let wasRefused = false;

  async function type(text: string): Promise<void> {
    if (!text) return;
    context.element.play();
    try {
      await context.command(`type ${JSON.stringify(plain(text))}`);
      if (wasRefused) context.report();
      wasRefused = false;
    } catch (problem) {
      wasRefused = true;
      context.report(problem);
    }
  }

  /** A phone composes a whole word, and may change its mind. Each change is passed on. */
  function take(isComposing: boolean): void {
    const text =
      field.value === "" ? undefined : field.value.replace(RESTING, "");
    // An accent that waits for its letter is not yet anything to type.
    if (isComposing && !/^[a-z0-9]*$/i.test(text ?? "")) return;
    let same = 0;
    while (same < typed.length && typed[same] === text?.[same]) same++;
    void type(
      text === undefined
        ? "\b"
        : "\b".repeat(typed.length - same) + text.slice(same),
    );
    typed = isComposing ? (text ?? "") : "";
    if (!isComposing) field.value = RESTING;
  }

  field.addEventListener("input", (event) =>
    take((event as InputEvent).isComposing),
  );
  field.addEventListener("compositionend", () => take(false));
  place.addEventListener("keydown", ({ key }) => {
    // Only a field can finish what these begin.
    if (key === "Dead" || key === "Process")
      field.focus({ preventScroll: true });
  });
  // A browser pastes into the page, and not into what has the focus, unless that is a field.
  document.addEventListener(
    "paste",
    (event) => {
      if (!place.matches(":focus-within")) return;
      event.preventDefault();
      void type(event.clipboardData?.getData("text/plain") ?? "");
    },
    { signal: context.ended },
  );
  // Whatever came while this script was on its way.
  void type(field.value);
  field.value = RESTING;
}
