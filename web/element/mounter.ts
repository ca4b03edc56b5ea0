// Makes parts in one shadow tree, the room's or a figure's, and binds them to the machine.

import { all } from "../common/dom.ts";
import { folderOf } from "./description.ts";
import type { LoadScript, PartScript } from "./essentials.ts";
import { lasting } from "./lasting.ts";
import type { Machine } from "./machine.ts";
import type * as Overlays from "./overlays.ts";
import type { Sheets } from "./sheets.ts";

/** Gives what most parts have the same `::part` names in all of them. */
function nameForStyling(place: HTMLElement): void {
  for (const button of all(place, ":is(button, .button):not([part])"))
    button.part.add("button");
  for (const legend of all(place, ".legend")) legend.part.add("legend");
}

export class Mounter {
  /** The parts last as long as `machine` does. */
  constructor(
    readonly machine: Machine,
    readonly sheets: Sheets,
    readonly loadScript: LoadScript,
  ) {}

  /** Another, whose parts also end at `signal`. */
  until(signal: AbortSignal): Mounter {
    return new Mounter(
      lasting(this.machine, signal),
      this.sheets,
      this.loadScript,
    );
  }

  load(name: string): Promise<PartScript> {
    const folder = folderOf(this.machine.exhibit.description, name);
    return this.loadScript(`parts/${folder}.js`);
  }

  /**
   * Puts a part in `place`'s stead at once, and settles when it has all that it needs. `tag` is the
   * element whose attributes it reads. A part that fails gives its place back, to be tried again.
   */
  async mount(
    place: HTMLElement,
    name: string,
    { part, style }: PartScript,
    tag?: Element,
  ): Promise<void> {
    const options = this.#optionsFor(name, tag);
    const { markup } = part;
    const text = typeof markup === "function" ? markup(options).html : markup;
    place.innerHTML = text ?? "<i hidden></i>";
    const root = place.firstElementChild as HTMLElement;
    root.dataset.part = name;
    root.toggleAttribute("data-left-out", place.hasAttribute("data-left-out"));
    if (name !== this.machine.exhibit.description.room.screen)
      nameForStyling(place);
    this.sheets.add(style);
    place.replaceWith(root);
    try {
      await part.connect(root, this.machine, options);
    } catch (problem) {
      root.replaceWith(place);
      throw problem;
    }
    const layer = root.querySelector<HTMLElement>("[data-overlays]");
    if (layer) this.#followOverlays(layer, tag);
  }

  /** Every part sees the manifest's keys, with its own table of `[parts]` laid over them. */
  #optionsFor(name: string, tag?: Element): unknown {
    const { description } = this.machine.exhibit;
    const own = description.parts[name];
    const attributes = { ...own?.attributes };
    for (const { name, value } of tag?.attributes ?? [])
      attributes[name] = value.trim();
    return { ...description, ...own, attributes };
  }

  /** Their script is fetched only once an overlay may be wanted. */
  #followOverlays(layer: HTMLElement, tag?: Element): void {
    const { events, exhibit, report } = this.machine;
    const waiting = new AbortController();
    const load = (): void => {
      waiting.abort();
      exhibit
        .settled()
        .then(() => this.loadScript<typeof Overlays>("element/overlays.js"))
        .then((overlays) => overlays.follow(this, layer, tag))
        .catch((problem: unknown) => report(problem, load));
    };
    events.on("attributesChanged", () => isNamed() && load(), waiting.signal);
    const isNamed = (): boolean =>
      [tag, exhibit.element].some((each) => each?.hasAttribute("overlay"));
    if (isNamed()) load();
  }
}
