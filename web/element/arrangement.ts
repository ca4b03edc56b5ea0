// Puts a room's parts in their places. A part loads when first shown.

import { all, one } from "../common/dom.ts";
import type { PartScript } from "./essentials.ts";
import type { Machine } from "./machine.ts";
import type { Mounter } from "./mounter.ts";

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
  readonly machine: Machine;
  /** Settles once the screen is connected. */
  #screen: Promise<void> | undefined;

  /** `room` holds the markup of `roomMarkup`. */
  constructor(
    readonly room: HTMLElement,
    readonly mounter: Mounter,
  ) {
    const { machine } = mounter;
    this.machine = machine;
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
    const { description, element } = this.machine.exhibit;
    const { screen } = description.room;
    const place = one(this.room, `[data-place="${screen}"]`);
    if (isShown(place))
      this.#screen = this.mounter.mount(place, screen, script, element);
    else place.remove();
    // `loadShown` passes a failure on.
    this.#screen?.catch(() => {});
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
    const fetches = places.map((place) => ({
      place,
      script: this.mounter.load(nameAt(place)),
    }));
    const fetched = Promise.allSettled(fetches.map(({ script }) => script));
    const connections = fetches.map(async ({ place, script }) => {
      await fetched;
      await this.#fill(place, await script);
    });
    const connected = Promise.all([this.#screen, ...connections]);
    // Whoever asked may not be waiting for it yet.
    connected.catch(() => {});
    // A turn later, so that every connection above has begun.
    const placed = fetched.then(
      () => new Promise((resolve) => setTimeout(resolve)),
    );
    return { placed, connected };
  }

  async #fill(place: HTMLElement, script: PartScript): Promise<void> {
    // Another call may have filled the place meanwhile.
    if (this.machine.ended.aborted || !place.parentNode) return;
    await this.mounter.mount(place, nameAt(place), script);
  }
}
