// What the lab has to say of the route that it shows.

import type { Part } from "../../element/machine.ts";
import "../shared/lab/events.ts";

export const part: Part = {
  markup: '<p class="lab lab-verdict" role="status"></p>',

  connect(root, { events }) {
    events.follow("labVerdict", ({ words, reload }) => {
      root.replaceChildren(words);
      if (!reload) return;
      const button = document.createElement("button");
      button.textContent = "Load it";
      button.addEventListener("click", reload);
      root.append(button);
    });
  },
};
