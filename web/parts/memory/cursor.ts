// Which word of a map the pointer or the keyboard is at.

import type { Plan } from "#inside";

/** Page Up and Page Down move by so many rows. */
const ROWS_IN_PAGE = 8;

/** The first and last address of the cell under the pointer, if there is one. */
export function cellAt(
  { first, last, columns, rows, wordsInCell }: Plan,
  canvas: HTMLElement,
  { clientX, clientY }: MouseEvent,
): [number, number] | undefined {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const column = Math.floor(((clientX - left) / width) * columns);
  const row = Math.floor(((clientY - top) / height) * rows);
  const start = first + (row * columns + column) * wordsInCell;
  const isOnMap = column >= 0 && column < columns && row >= 0 && start <= last;
  return isOnMap ? [start, Math.min(last, start + wordsInCell - 1)] : undefined;
}

/** Where a key takes the cursor, if it is one that moves it. */
export function moved(
  { first, last, columns, wordsInCell }: Plan,
  address: number,
  key: string,
): number | undefined {
  const row = columns * wordsInCell;
  const steps = new Map([
    ["ArrowLeft", -1],
    ["ArrowRight", 1],
    ["ArrowUp", -row],
    ["ArrowDown", row],
    ["PageUp", -row * ROWS_IN_PAGE],
    ["PageDown", row * ROWS_IN_PAGE],
    ["Home", -Infinity],
    ["End", Infinity],
  ]);
  const step = steps.get(key);
  return step && Math.max(first, Math.min(last, address + step));
}
