// The lab's clock, how a visitor stands against the autopilot, and the buttons that start each.
// It has the attribute `data-racing` while the visitor plays, for a look to go by.

import { one, setText } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import type { Progress } from "../shared/lab/events.ts";
import { duration } from "../shared/lab/words.ts";
import markup from "./markup.html";

function standingOf(
  { time, isOver, items, delivered, autopilot }: Progress,
  isRacing: boolean,
): string {
  if (!isRacing)
    return `${autopilot.delivered} of ${items} home. An arrow key takes over.`;
  if (!isOver)
    return `You have ${delivered} home; the autopilot (the ring) has ${autopilot.delivered}.`;
  const lead = autopilot.finish - time;
  return `Home ${duration(Math.abs(lead))} ${lead > 0 ? "before" : "after"} the autopilot.`;
}

export const part: Part = {
  markup,

  connect(root, { events, player }) {
    const clock = one(root, ".clock");
    const standing = one(root, ".standing");
    const watch = one<HTMLButtonElement>(root, "[name=watch]");
    const race = one<HTMLButtonElement>(root, "[name=race]");

    watch.addEventListener("click", () => {
      events.emit("labRequest", { do: "watch", fromStep: 0 });
      player.play();
    });
    race.addEventListener("click", () =>
      events.emit("labRequest", { do: "race" }),
    );

    events.follow("labSplits", (splits) => {
      watch.disabled = !splits;
      race.disabled = !splits;
    });
    events.follow("labRacing", (isRacing) =>
      root.toggleAttribute("data-racing", isRacing),
    );
    events.follow("labProgress", (progress) => {
      if (progress) setText(clock, duration(progress.time));
      setText(
        standing,
        progress ? standingOf(progress, root.hasAttribute("data-racing")) : "",
      );
    });
  },
};
