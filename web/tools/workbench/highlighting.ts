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
  { tag: tags.comment, color: "var(--quiet)" },
  { tag: tags.keyword, color: "var(--first)" },
  { tag: tags.labelName, color: "var(--second)" },
  { tag: tags.number, color: "var(--third)" },
  { tag: tags.string, color: "var(--fourth)" },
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
