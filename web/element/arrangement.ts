// Puts a room's parts in their places, and binds each to the machine. A part loads when first shown.

import { all, one } from "../common/dom.ts";
import { folderOf } from "./description.ts";
import type { LoadScript, PartScript } from "./essentials.ts";
import type { Machine } from "./machine.ts";
import type { Sheets } from "./sheets.ts";

const nameAt = (place: HTMLElement): string => place.dataset.place ?? "";

function isShown(place: HTMLElement): boolean {
  return !place.closest("[data-left-out], details:not([open])");
}

export class Arrangement {
  /** What the parts' `connect` functions have given. */
  readonly #connections: unknown[] = [];

  /** `room` holds the markup of `roomMarkup`. */
  constructor(
    readonly machine: Machine,
    readonly room: HTMLElement,
    readonly sheets: Sheets,
    readonly loadScript: LoadScript,
  ) {
    const { description, element } = machine.exhibit;
    for (const name of description.room.always ?? []) {
      if (!this.#emptyPlaces().some((place) => nameAt(place) === name))
        this.#addUnseenPlace(name);
    }
    const unwanted = element.hasAttribute("kiosk")
      ? description.kiosk?.without
      : undefined;
    for (const place of this.#emptyPlaces()) {
      if (unwanted?.includes(nameAt(place)))
        place.toggleAttribute("data-left-out", true);
    }
    // A drawer's `toggle` does not bubble.
    room.addEventListener("toggle", () => this.#drawerMoved(), {
      capture: true,
    });
  }

  /** The screen came with the machine, so that its first picture waits for nothing else. */
  showScreen(script: PartScript): void {
    const { screen } = this.machine.exhibit.description.room;
    this.#fill(new Map([[one(this.room, `[data-place="${screen}"]`), script]]));
  }

  /** Loads the parts that can be seen, and those that the manifest always wants. */
  loadShown(): Promise<void> {
    const { always = [] } = this.machine.exhibit.description.room;
    const isWanted = (place: HTMLElement): boolean =>
      isShown(place) || always.includes(nameAt(place));
    return this.#load(this.#emptyPlaces().filter(isWanted));
  }

  loadAll(): Promise<void> {
    return this.#load(this.#emptyPlaces());
  }

  /** Settles once every part so far has what it needs, such as the visitor's scores. */
  async connected(): Promise<void> {
    await Promise.all(this.#connections);
  }

  #emptyPlaces(): HTMLElement[] {
    return all(this.room, "[data-place]");
  }

  #addUnseenPlace(name: string): void {
    const place = document.createElement("i");
    place.dataset.place = name;
    place.toggleAttribute("data-left-out", true);
    this.room.append(place);
  }

  #drawerMoved(): void {
    const { events, report } = this.machine;
    events.emit("changed");
    this.loadShown().catch((problem: unknown) =>
      report(problem, () => this.#drawerMoved()),
    );
  }

  /** They appear together, so that the room shifts once. One that fails does not hold back the rest. */
  async #load(places: HTMLElement[]): Promise<void> {
    const { exhibit, ended } = this.machine;
    const loads = places.map((place) =>
      this.loadScript<PartScript>(
        `parts/${folderOf(exhibit.description, nameAt(place))}.js`,
      ),
    );
    const results = await Promise.allSettled(loads);
    if (ended.aborted) return;

    const scripts = new Map<HTMLElement, PartScript>();
    for (const [index, place] of places.entries()) {
      const result = results[index];
      // Another call may have filled the place meanwhile.
      const isEmpty = place.parentNode !== null;
      if (isEmpty && result?.status === "fulfilled")
        scripts.set(place, result.value);
    }
    this.#fill(scripts);
    await Promise.all(loads);
  }

  #fill(scripts: Map<HTMLElement, PartScript>): void {
    const { description } = this.machine.exhibit;
    for (const [place, { part, style }] of scripts) {
      const name = nameAt(place);
      const options = { ...description, ...description.parts[name] };
      const markup =
        typeof part.markup === "function"
          ? part.markup(options).html
          : part.markup;
      this.sheets.add(style);
      place.innerHTML = markup ?? "<i hidden></i>";
      const root = place.firstElementChild as HTMLElement;
      root.dataset.part = name;
      root.toggleAttribute(
        "data-left-out",
        place.hasAttribute("data-left-out"),
      );
      place.replaceWith(root);
      this.#connections.push(part.connect(root, this.machine, options));
    }
  }
}
