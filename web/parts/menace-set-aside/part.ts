// Brings back the visitor's own boxes when they are set aside. In a room, it is there only then.

import { all, one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Part } from "../../element/machine.ts";
import { connectButtons } from "../shared/menace/commands.ts";
import { isFigure } from "../shared/menace/figure.ts";
import { reserved } from "../shared/reserved.ts";

interface Options {
  experiments?: { about: string }[];
}

const SET_ASIDE = "Your other boxes are set aside.";

function longestWords({ experiments = [] }: Options): string {
  const abouts = experiments.map(({ about }) => about);
  abouts.sort((one, other) => other.length - one.length);
  return `${abouts[0] ?? ""} ${SET_ASIDE}`;
}

export const part: Part<unknown, Options> = {
  markup: (options) => html`
    <div class="choices menace-set-aside" hidden>
      ${reserved(longestWords(options))}
      <button name="back">Back to my own boxes</button>
      <button name="keep">Keep these instead</button>
    </div>`,

  connect(root, machine) {
    const { events, keeping } = machine;
    const words = one(root, "p");
    words.role = "status";
    /** Says what is on the wall. */
    let about = "";
    let isSetAside = false;

    function show(): void {
      const news = `${about} ${SET_ASIDE}`.trim();
      setText(words, isSetAside ? news : "No boxes are set aside.");
      root.hidden = !isSetAside && !isFigure(root);
      for (const button of all<HTMLButtonElement>(root, "button"))
        button.disabled = !isSetAside;
    }

    events.on("loaded", () => {
      about = "";
      show();
    });
    events.on("newBoxes", (news) => {
      about = news.about;
      show();
    });
    events.follow("setAside", (isNowSetAside) => {
      isSetAside = isNowSetAside;
      show();
    });
    show();
    connectButtons(root, machine, {
      async back(): Promise<void> {
        const keeper = await keeping.keeper();
        await keeper.goBack();
      },
      async keep(): Promise<void> {
        const keeper = await keeping.keeper();
        keeper.settle();
      },
    });
  },
};
