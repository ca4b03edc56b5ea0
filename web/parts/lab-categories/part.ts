// Where a run's time goes, beside the same for a published run.

import type { Agi } from "#agi";
import { all, setText } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import { minutesAndSeconds } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";

type Category = [name: string, publishedTime: string];

interface Options {
  /** Those that the interpreter counts come first, in its order. */
  categories: Category[];
}

function row([name, publishedTime]: Category): Markup {
  return html`<tr><th scope="row">${name}</th><td class="so-far"></td><td>${publishedTime}</td></tr>`;
}

export const part: Part<Agi, Options> = {
  markup: ({ categories }) => html`
    <table class="lab lab-categories">
      <caption class="legend">Where the time goes</caption>
      <thead><tr><td></td><th>This run, so far</th><th>The published run of Sierra's game</th></tr></thead>
      ${categories.map(row)}
    </table>`,

  connect(root, { events, hardware }) {
    const cells = all(root, ".so-far");
    events.draw(root, () => {
      for (const [index, time] of hardware.times().entries()) {
        const cell = cells[index];
        if (cell) setText(cell, minutesAndSeconds(time));
      }
    });
  },
};
