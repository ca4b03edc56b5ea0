// The names beside a map of memory.

import type { Plan, Region } from "#inside";

function regionMark(plan: Plan, { name, first, last }: Region): HTMLElement {
  const rowOf = (address: number): number =>
    Math.floor((address - plan.first) / (plan.columns * plan.wordsInCell));
  const mark = document.createElement("li");
  const address = document.createElement("code");
  address.textContent = first.toString(8);
  mark.append(address, name ? ` ${name}` : "");
  mark.toggleAttribute("data-named", name !== undefined);
  mark.style.top = `${(100 * rowOf(first)) / plan.rows}%`;
  mark.style.height = `${(100 * (rowOf(last) - rowOf(first) + 1)) / plan.rows}%`;
  return mark;
}

/** Gives a function that keeps a list true to each plan. */
export function regionList(list: HTMLElement): (plan: Plan) => void {
  let shown = "";
  return (plan) => {
    const signature = JSON.stringify({ ...plan, digits: undefined });
    if (signature === shown) return;
    shown = signature;
    list.replaceChildren(...plan.regions.map((each) => regionMark(plan, each)));
  };
}
