// The shelf: a label with the card of the tape that is running, and trays of others to choose from.

import type { Computer } from "#computer";
import { onButton } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { keepScene } from "../../element/restarting.ts";
import { connectPickers, connectScripts } from "../shared/controls.ts";
import { perMachine } from "../shared/per-machine.ts";
import { connectConditions } from "../shared/readouts.ts";
import type { Entry, Options } from "./catalogue.ts";
import { markup } from "./markup.ts";
import { Shelf } from "./shelf.ts";
import { punchStrips } from "./strip.ts";
import { View } from "./view.ts";

const shelfOf = perMachine(
  (machine, options: Options) => new Shelf(machine, options),
);

function giveKeys({ machine }: Shelf, entry: Entry): void {
  if (entry.uses?.includes("typewriter")) machine.events.emit("wantsTypist");
  else machine.player.focus();
}

/** `isByHand` is false for a page's script, which must not move a reader who is elsewhere. */
async function choose(
  shelf: Shelf,
  view: View,
  button: HTMLButtonElement,
  isByHand: boolean,
): Promise<void> {
  const { host, player, events, exhibit, report } = shelf.machine;
  const entry = shelf.titled(button.value);
  if (!entry) return;
  const takesKeys = isByHand || exhibit.element.matches(":focus-within");
  report();
  view.complain();
  if (isByHand) events.emit("approach");
  // Now, while the click still lets a page make sound.
  if (entry.uses?.includes("sound")) host.setSound(true);
  button.ariaBusy = "true";
  try {
    if (!(await shelf.perform(entry))) return;
    player.play();
    if (takesKeys) giveKeys(shelf, entry);
    void view.putAway(button, isByHand);
  } catch (problem) {
    const retry = (): unknown => choose(shelf, view, button, true);
    view.complain({ problem, about: entry.title, retry });
  } finally {
    button.ariaBusy = null;
  }
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    // A shelf that is left out is there only for scripts.
    if (!root.closest("[data-left-out]")) punchStrips(root);
    const shelf = shelfOf(machine, options);
    const view = new View(root, machine);
    onButton(root, (button, click) => {
      if (button.value) void choose(shelf, view, button, click.isTrusted);
    });
    connectPickers(root, machine, "load");
    connectConditions(root, machine);
    connectScripts(root, machine, () => keepScene(machine));
  },
};
