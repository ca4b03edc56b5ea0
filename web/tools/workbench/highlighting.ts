// The colours of the assembler's language, for the editor.

import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#9aa59c" },
  { tag: tags.keyword, color: "#8fd3ff" },
  { tag: tags.labelName, color: "#ffd45e" },
  { tag: tags.number, color: "#c9e56a" },
  { tag: tags.string, color: "#ffb08a" },
]);

export function highlighting(
  isInstruction: (word: string) => boolean,
): Extension {
  /** Takes one token from a line, and gives the name of its tag. */
  function token(stream: StringStream): string | null {
    // Straight after a number, a slash sets the address and begins no comment.
    const isAfterSpace = /(^|\s)$/.test(stream.string.slice(0, stream.pos));
    if (isAfterSpace && stream.match(/^[/|].*/)) return "comment";
    if (stream.match(/^"[^"]*"/)) return "string";
    if (stream.sol() && stream.match(/^\w+(?=[,=])/)) return "labelName";
    if (!stream.match(/^\w+/)) stream.next();
    if (/^\d+$/.test(stream.current())) return "number";
    return isInstruction(stream.current()) ? "keyword" : null;
  }

  const languageData = {
    commentTokens: { line: "/" },
    closeBrackets: { brackets: [] },
  };
  return [
    StreamLanguage.define({ token, languageData }),
    syntaxHighlighting(COLOURS),
  ];
}
