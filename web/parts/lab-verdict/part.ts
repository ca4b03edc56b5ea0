// What the lab has to say of the route that it shows.

import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import "../shared/lab/events.ts";

/** As long as the lab's verdicts get. */
const LONGEST =
  "The published run's assignment, priced on our map. Its own route takes 28:88.88; ours, drawn here, takes 28:88.88, not proven, but nothing beats 28:88.88 for the surveyed times. It has no seed in our game, so it cannot be played.";

export const part: Part = {
  markup: () =>
    html`<div class="lab lab-verdict steady" data-longest="${LONGEST}"><p role="status"></p></div>`,

  connect(root, { events }) {
    const place = one(root, "p");
    events.follow("labVerdict", ({ words, reload }) => {
      place.replaceChildren(words);
      if (!reload) return;
      const button = document.createElement("button");
      button.textContent = "Load it";
      button.addEventListener("click", reload);
      place.append(button);
    });
  },
};
