// The shelf: fetches a tape of the catalogue, starts it, and shows its card.

import type { Computer } from "#computer";
import { all, onButton, one, setAttribute } from "../../common/dom.ts";
import type { FileHandler, Machine, Part } from "../../element/machine.ts";
import {
  connectPickers,
  connectScripts,
  keepScene,
} from "../shared/controls.ts";
import { connectConditions } from "../shared/readouts.ts";
import { type Entry, type Options, scriptOf } from "./catalogue.ts";
import { markup } from "./markup.ts";
import { Stock } from "./stock.ts";

/** A tape that is not in the catalogue gets the usual control boxes. */
const USUAL_EQUIPMENT = ["ships"];

class Shelf implements FileHandler {
  readonly #entries: Entry[];
  readonly #stock: Stock;
  /** Counts the choices, since a slow download must not replace what was chosen after it. */
  #choices = 0;
  /** The entry whose tapes the recording that is being opened has asked for. */
  #askedFor: Entry | undefined;

  constructor(
    readonly root: HTMLElement,
    readonly machine: Machine,
    readonly options: Options,
  ) {
    const { host, events, keeping } = machine;
    this.#entries = options.shelf;
    this.#stock = new Stock(machine, options.shelf_url);
    const [opening] = this.#entries;
    this.#show(opening);

    onButton(one(root, ".shelf"), (button) => this.#choose(button));
    events.on("restarted", () => {
      this.#choices++;
      this.#show(host.model() === options.settings.model ? opening : undefined);
    });
    events.on("momentOpened", () => {
      const entry = this.#titled(keeping.notes.shelf);
      if (entry) this.#show(entry);
    });
    events.on("assembled", (tape) =>
      this.#show(this.#entries.find(({ own }) => own === tape)),
    );
  }

  /** A recording names its shelf tapes, and does not hold them. */
  async obtain(sha256: string): Promise<boolean> {
    const entry = this.#holding(sha256);
    if (!entry) return false;
    await this.#stock.publish(entry);
    this.#askedFor = entry;
    return true;
  }

  /** A visitor's own copy of a catalogued tape starts as the shelf's would. */
  async start(bytes: Uint8Array): Promise<boolean> {
    const sha256 = this.machine.module.sha256(bytes);
    const entry = this.#holding(sha256);
    if (!entry) return false;
    await this.#stock.keep(sha256, bytes);
    await this.#perform(entry);
    return true;
  }

  started(): void {
    this.#choices++;
    this.#show(this.#askedFor);
    this.#askedFor = undefined;
  }

  #titled(title: unknown): Entry | undefined {
    return this.#entries.find((entry) => entry.title === title);
  }

  #holding(sha256: string): Entry | undefined {
    return this.#entries.find(({ tapes }) =>
      tapes?.some((tape) => tape.sha256 === sha256),
    );
  }

  async #choose(button: HTMLButtonElement): Promise<void> {
    const { host, player, events, report } = this.machine;
    const entry = this.#titled(button.value);
    if (!entry) return;
    report();
    // Now, while the click still lets a page make sound.
    if (entry.uses?.includes("sound")) host.setSound(true);
    button.ariaBusy = "true";
    try {
      await this.#perform(entry);
      player.play();
      if (entry.uses?.includes("typewriter")) events.emit("wantsTypist");
      else player.focus();
    } catch (problem) {
      events.emit("notice", {
        problem,
        about: entry.title,
        retry: () => button.click(),
      });
    }
    button.ariaBusy = null;
  }

  async #perform(entry: Entry): Promise<void> {
    const { host, files } = this.machine;
    const choice = ++this.#choices;
    await this.#stock.publish(entry);
    if (choice !== this.#choices) return;
    files.replace(() =>
      host.perform(this.options.settings.model, scriptOf(entry)),
    );
    this.#show(entry);
  }

  /** With no entry, the card for a visitor's own tape shows. */
  #show(chosen: Entry | undefined): void {
    for (const button of all<HTMLButtonElement>(this.root, ".shelf button")) {
      setAttribute(button, "aria-pressed", button.value === chosen?.title);
    }
    for (const card of all(this.root, ".card"))
      card.hidden = card.dataset.entry !== chosen?.title;
    this.machine.keeping.notes.shelf = chosen?.title;
    this.machine.events.emit(
      "equipment",
      chosen ? (chosen.uses ?? []) : USUAL_EQUIPMENT,
    );
  }
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    machine.files.handlers.push(new Shelf(root, machine, options));
    connectPickers(root, machine, "load");
    connectConditions(root, machine);
    connectScripts(root, machine, () => keepScene(machine));
  },
};
