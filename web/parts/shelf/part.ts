// The shelf: a button for each tape of the catalogue, and the card of the one that is running.

import type { Computer } from "#computer";
import { all, onButton, one, setAttribute } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { keepScene } from "../../element/restarting.ts";
import { connectPickers, connectScripts } from "../shared/controls.ts";
import { perMachine } from "../shared/per-machine.ts";
import { connectConditions } from "../shared/readouts.ts";
import type { Entry, Options } from "./catalogue.ts";
import { markup } from "./markup.ts";
import { Shelf } from "./shelf.ts";

const shelfOf = perMachine(
  (machine, options: Options) => new Shelf(machine, options),
);

function giveKeys({ machine }: Shelf, entry: Entry): void {
  if (entry.uses?.includes("typewriter")) machine.events.emit("wantsTypist");
  else machine.player.focus();
}

async function choose(
  shelf: Shelf,
  button: HTMLButtonElement,
  takesKeys: boolean,
): Promise<void> {
  const { host, player, events, report } = shelf.machine;
  const entry = shelf.titled(button.value);
  if (!entry) return;
  report();
  // Now, while the click still lets a page make sound.
  if (entry.uses?.includes("sound")) host.setSound(true);
  button.ariaBusy = "true";
  try {
    await shelf.perform(entry);
    player.play();
    if (takesKeys) giveKeys(shelf, entry);
  } catch (problem) {
    events.emit("notice", {
      problem,
      about: entry.title,
      retry: () => button.click(),
    });
  }
  button.ariaBusy = null;
}

/** With no title, the card for a visitor's own tape shows. */
function show(root: HTMLElement, title: string | undefined): void {
  for (const button of all<HTMLButtonElement>(root, ".shelf button"))
    setAttribute(button, "aria-pressed", button.value === title);
  for (const card of all(root, ".card"))
    card.hidden = card.dataset.entry !== title;
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    const shelf = shelfOf(machine, options);
    onButton(one(root, ".shelf"), (button, click) => {
      // A page's script must not take the keys from a reader who is elsewhere.
      const hasFocus = machine.exhibit.element.matches(":focus-within");
      void choose(shelf, button, click.isTrusted || hasFocus);
    });
    machine.events.follow("shelfEntry", (title) => show(root, title));
    connectPickers(root, machine, "load");
    connectConditions(root, machine);
    connectScripts(root, machine, () => keepScene(machine));
  },
};
