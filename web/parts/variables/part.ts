// An AGI game's variables and flags as it plays, and the logic of its room or of any other.

import type { Agi } from "#agi";
import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import markup from "./markup.html";

/** The variable that holds the room's number, which is also its logic's. */
const ROOM = 0;

function describeState(agi: Agi): string {
  const variables = [...agi.variables()].map((value, number) =>
    value ? `v${number}\u00a0=\u00a0${value}\t` : "",
  );
  const flags = [...agi.flags()].map((isSet, number) =>
    isSet ? `f${number} ` : "",
  );
  return `${variables.join("")}\n\n${flags.join("")}`;
}

export const part: Part<Agi> = {
  markup,

  connect(root, { hardware: agi, events }) {
    const state = one(root, "[data-variables]");
    const listing = one(root, "[data-logic]");
    const field = one<HTMLInputElement>(root, "[name=logic]");
    /** Which game's logic is shown, and which one. Decompiling is too slow for every frame. */
    let shown = "";

    function show(): void {
      setText(state, describeState(agi));
      const isChosen = field.value !== "" && field.validity.valid;
      const number = isChosen ? field.valueAsNumber : agi.variable(ROOM);
      const wanted = `${agi.gameId()} ${number}`;
      if (wanted !== shown) listing.textContent = agi.logic(number);
      shown = wanted;
    }

    field.addEventListener("input", show);
    events.draw(root, show);
  },
};
