// From the text of a script to its lines.

/** Far more than anyone writes in a tag. */
const MOST_LINES = 10_000;
/** A quoted text, which ends with its line at the latest; a comment; a mark that parts lines; or anything else. */
const TOKEN = /"(?:[^"\\\r\n]|\\[^\r\n]?)*"?|#[^\r\n]*|[;\r\n]|[^"#;\r\n]+/g;

/** Line ends and `;` part the lines, except in a quoted text. Comments and blank lines are left out. */
export function linesOf(script: string): string[] {
  const lines: string[] = [];
  let line = "";
  for (const token of `${script}\n`.match(TOKEN) ?? []) {
    if (/^[;\r\n]/.test(token)) {
      if (line.trim()) lines.push(line.trim());
      line = "";
    } else if (token.startsWith('"')) {
      line += token;
    } else if (!token.startsWith("#")) {
      // A blog's editor may have put in tabs, or spaces that do not break.
      line += token.replace(/\s+/g, " ");
    }
  }
  if (lines.length <= MOST_LINES) return lines;
  throw new Error(
    `this script has over ${MOST_LINES.toLocaleString("en")} lines: put what it makes in a moment or a tape`,
  );
}
