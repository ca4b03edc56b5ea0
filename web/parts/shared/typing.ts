// Text that is more than one key's doing: pasted, composed after a dead key, or from a phone's own
// keyboard. It arrives in a field that nobody sees. Plain keys go straight to the machine.

import { one } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";

declare module "../../element/events.ts" {
  interface MachineEvents {
    /** The visitor wants a phone's own keyboard. */
    raiseKeyboard: undefined;
  }
}

/** It stays in the field, so that a phone has something to rub out, and then says that it has. */
const RESTING = " ";
const BACKSPACE = "\b";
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

export function typingField(label: string): Markup {
  return html`<textarea class="typing" tabindex="-1" aria-label="${label}" autocapitalize="off" autocorrect="off" autocomplete="off" spellcheck="false"></textarea>`;
}

/**
 * Whether Ctrl, Alt or Cmd makes a command of this key. AltGr and Option make characters: the one
 * reports both Ctrl and Alt, and the other gives a mark of punctuation.
 */
export function isShortcut({
  key,
  ctrlKey,
  altKey,
  metaKey,
}: KeyboardEvent): boolean {
  if (metaKey) return true;
  if (ctrlKey) return !altKey;
  const isPunctuation = /^[!-/:-@[-`{-~]$/.test(key);
  return altKey && !isPunctuation;
}

function plain(text: string): string {
  const characters = [...text.normalize().replace(/\r\n?/g, "\n")];
  return characters.map((character) => PLAIN[character] ?? character).join("");
}

/** The keys that turn one text into another. */
function correction(before: string, after: string): string {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  return BACKSPACE.repeat(before.length - same) + after.slice(same);
}

/** `place` holds a `typingField`. */
export function connectTyping(
  place: HTMLElement,
  { player, report, ended }: Machine,
): void {
  const field = one<HTMLTextAreaElement>(place, "textarea");
  /** How much of what the field holds has been typed already. */
  let typed = "";
  let wasRefused = false;

  async function type(text: string): Promise<void> {
    if (!text) return;
    player.play();
    try {
      await player.command(`type ${JSON.stringify(plain(text))}`);
      if (wasRefused) report();
      wasRefused = false;
    } catch (problem) {
      wasRefused = true;
      report(problem);
    }
  }

  /** A phone composes a whole word, and may change its mind. Each change is passed on. */
  function takeField(isComposing: boolean): void {
    const isRubbedOut = field.value === "";
    const text = field.value.replace(RESTING, "");
    // An accent that waits for its letter is not yet anything to type.
    if (isComposing && !/^[a-z0-9]*$/i.test(text)) return;
    void type(isRubbedOut ? BACKSPACE : correction(typed, text));
    typed = isComposing ? text : "";
    if (!isComposing) field.value = RESTING;
  }

  function paste(event: ClipboardEvent): void {
    if (!place.matches(":focus-within")) return;
    event.preventDefault();
    void type(event.clipboardData?.getData("text/plain") ?? "");
  }

  field.value = RESTING;
  field.addEventListener("input", (event) =>
    takeField((event as InputEvent).isComposing),
  );
  field.addEventListener("compositionend", () => takeField(false));
  place.addEventListener("keydown", ({ key }) => {
    // Only a field can finish what these begin.
    if (key === "Dead" || key === "Process")
      field.focus({ preventScroll: true });
  });
  // A browser pastes into the page, and not into what has the focus, unless that is a field.
  document.addEventListener("paste", paste, { signal: ended });
}
