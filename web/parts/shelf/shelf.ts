// Which of the catalogue's tapes a machine is running, and how another is started. A machine has one
// of these, however many parts show its shelf.

import type { FileHandler, Machine } from "../../element/machine.ts";
import { type Entry, type Options, scriptOf } from "./catalogue.ts";
import { Stock } from "./stock.ts";

declare module "../../element/events.ts" {
  interface MachineEvents {
    /** The title of the entry that is running. A visitor's own tape has none. */
    shelfEntry: string | undefined;
  }
}

/** A tape that is not in the catalogue gets the usual control boxes. */
const USUAL_EQUIPMENT = ["ships"];

export class Shelf implements FileHandler {
  readonly #entries: Entry[];
  readonly #stock: Stock;
  /** Counts the choices, since a slow download must not replace what was chosen after it. */
  #choices = 0;
  /** The entry whose tapes the recording that is being opened has asked for. */
  #askedFor: Entry | undefined;

  constructor(
    readonly machine: Machine,
    readonly options: Options,
  ) {
    const { host, events, files, keeping } = machine;
    this.#entries = options.shelf;
    this.#stock = new Stock(machine, options.shelf_url);
    const [opening] = this.#entries;
    this.#announce(opening);

    files.handlers.push(this);
    events.on("restarted", () => {
      this.#choices++;
      this.#announce(
        host.model() === options.settings.model ? opening : undefined,
      );
    });
    events.on("momentOpened", () => {
      const entry = this.titled(keeping.notes.shelf);
      if (entry) this.#announce(entry);
    });
    events.on("assembled", (tape) =>
      this.#announce(this.#entries.find(({ own }) => own === tape)),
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
    await this.perform(entry);
    return true;
  }

  started(): void {
    this.#choices++;
    this.#announce(this.#askedFor);
    this.#askedFor = undefined;
  }

  titled(title: unknown): Entry | undefined {
    return this.#entries.find((entry) => entry.title === title);
  }

  #holding(sha256: string): Entry | undefined {
    return this.#entries.find(({ tapes }) =>
      tapes?.some((tape) => tape.sha256 === sha256),
    );
  }

  async perform(entry: Entry): Promise<void> {
    const { host, files } = this.machine;
    const choice = ++this.#choices;
    await this.#stock.publish(entry);
    if (choice !== this.#choices) return;
    files.replace(() =>
      host.perform(this.options.settings.model, scriptOf(entry)),
    );
    this.#announce(entry);
  }

  #announce(running: Entry | undefined): void {
    const { events, keeping } = this.machine;
    keeping.notes.shelf = running?.title;
    events.emit("shelfEntry", running?.title);
    events.emit("equipment", running ? (running.uses ?? []) : USUAL_EQUIPMENT);
  }
}
