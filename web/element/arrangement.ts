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

/** Some parts that are on their way. */
interface Loading {
  /** Settles once each is in its place, or has failed to come. It never rejects. */
  placed: Promise<unknown>;
  /** Settles once each also has what it needs, such as the visitor's scores. */
  connected: Promise<unknown>;
}

export class Arrangement {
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
    const place = one(this.room, `[data-place="${screen}"]`);
    const root = this.#build(place, script);
    place.replaceWith(root);
    script.part.connect(root, this.machine, this.#optionsAt(place));
  }

  /** Loads the parts that can be seen, and those that the manifest always wants. */
  loadShown(): Loading {
    const { always = [] } = this.machine.exhibit.description.room;
    const isWanted = (place: HTMLElement): boolean =>
      isShown(place) || always.includes(nameAt(place));
    return this.#load(this.#emptyPlaces().filter(isWanted));
  }

  loadAll(): Loading {
    return this.#load(this.#emptyPlaces());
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
    this.loadShown().connected.catch((problem: unknown) =>
      report(problem, () => this.#drawerMoved()),
    );
  }

  /** They appear together, so that the room shifts once. One that fails does not hold back the rest. */
  #load(places: HTMLElement[]): Loading {
    const { description } = this.machine.exhibit;
    const fetches = places.map((place) => ({
      place,
      script: this.loadScript<PartScript>(
        `parts/${folderOf(description, nameAt(place))}.js`,
      ),
    }));
    const fetched = Promise.allSettled(fetches.map(({ script }) => script));
    const connections = fetches.map(async ({ place, script }) => {
      await fetched;
      await this.#fill(place, await script);
    });
    const connected = Promise.all(connections);
    // Whoever asked may not be waiting for it yet.
    connected.catch(() => {});
    // A turn later, so that every connection above has begun.
    const placed = fetched.then(
      () => new Promise((resolve) => setTimeout(resolve)),
    );
    return { placed, connected };
  }

  /** A part that fails gives its place back, so that it can be tried again. */
  async #fill(place: HTMLElement, script: PartScript): Promise<void> {
    // Another call may have filled the place meanwhile.
    if (this.machine.ended.aborted || !place.parentNode) return;
    const root = this.#build(place, script);
    place.replaceWith(root);
    try {
      await script.part.connect(root, this.machine, this.#optionsAt(place));
    } catch (problem) {
      root.replaceWith(place);
      throw problem;
    }
  }

  /** Every part sees the manifest's keys, with its own table of `[parts]` laid over them. */
  #optionsAt(place: HTMLElement): unknown {
    const { description } = this.machine.exhibit;
    return { ...description, ...description.parts[nameAt(place)] };
  }

  /** Makes the element that is to stand in a place. */
  #build(
    place: HTMLElement,
    { part: { markup }, style }: PartScript,
  ): HTMLElement {
    const text =
      typeof markup === "function"
        ? markup(this.#optionsAt(place)).html
        : markup;
    place.innerHTML = text ?? "<i hidden></i>";
    const root = place.firstElementChild as HTMLElement;
    root.dataset.part = nameAt(place);
    root.toggleAttribute("data-left-out", place.hasAttribute("data-left-out"));
    this.sheets.add(style);
    return root;
  }
}
