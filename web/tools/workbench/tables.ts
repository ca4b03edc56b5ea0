// Numbers as the workbench writes them, and the tables that it writes them in.

import { one } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";

const ADDRESS_DIGITS = 4;
export const WORD_DIGITS = 6;

export function octal(value: number, digits = ADDRESS_DIGITS): string {
  return value.toString(8).padStart(digits, "0");
}

/** Empties a table, and gives its body. */
export function emptied(
  panel: HTMLElement,
  table: string,
): HTMLTableSectionElement {
  const body = one<HTMLTableSectionElement>(panel, `${table} tbody`);
  body.replaceChildren();
  return body;
}

export function addRow(
  body: HTMLTableSectionElement,
  cells: (string | number)[],
): HTMLTableRowElement {
  const row = body.insertRow();
  for (const cell of cells)
    row.insertCell().append(typeof cell === "number" ? withCommas(cell) : cell);
  return row;
}
