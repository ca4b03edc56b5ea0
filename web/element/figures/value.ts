// <afterglow-value>: a live number, written as the element's own text.

import { setText } from "../../common/dom.ts";
import { sentence } from "../../common/words.ts";
import { hasSource } from "../source.ts";
import { type Binding, required } from "./binding.ts";
import { Quantity } from "./quantity.ts";

export async function value({
  element,
  visit,
  signal,
}: Binding): Promise<void> {
  const machine = visit.machineUntil(signal);
  const quantity = new Quantity(machine, required(element, "of", "ac"));
  const form = element.getAttribute("as")?.trim().toLowerCase();

  // The symbols of source inside the tag come later than the machine.
  const { exhibit } = machine;
  if (hasSource(exhibit.element, exhibit.description)) await exhibit.settled();
  if (machine.ended.aborted) return;

  // It goes on asking after a refusal, since another program or an edit may bring the symbol.
  machine.events.draw(element, () => {
    try {
      setText(element, quantity.text(form));
    } catch (problem) {
      setText(element, sentence(problem));
    }
  });
}
