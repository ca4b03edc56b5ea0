// The style sheets of one shadow tree.

/** By their text, so that every exhibit on a page shares them. */
const sheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet applies even where a page's policy forbids inline styles. */
function sheetOf(style: string): CSSStyleSheet {
  let sheet = sheets.get(style);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(style);
    sheets.set(style, sheet);
  }
  return sheet;
}

export class Sheets {
  /** `look` lays out the room, and has the last word on how its parts appear there. */
  constructor(
    readonly shadow: ShadowRoot,
    readonly look: string,
  ) {}

  add(style: string): void {
    const look = sheetOf(this.look);
    const others = new Set([...this.shadow.adoptedStyleSheets, sheetOf(style)]);
    others.delete(look);
    this.shadow.adoptedStyleSheets = [...others, look];
  }
}
