// The exhibit that is on show. Each visitor, and each tour, gets new ones.

import type { AfterglowExhibit } from "../element.ts";
import { kioskTopic } from "../store/labels.ts";
import type { Settings } from "./setup.ts";

/** The crowd teaches one MENACE, which must never run out of beads. */
const FOR_VISITORS: Record<string, string> = { menace: "set rules refill" };

export class Floor {
  exhibit!: AfterglowExhibit;
  name = "";
  /** The present visitor's, by name. One that is off the floor has been freed, and knows where it stood. */
  readonly #visited = new Map<string, AfterglowExhibit>();

  /** `made` is told of each new exhibit. */
  constructor(
    readonly element: HTMLElement,
    readonly settings: Settings,
    readonly made: (exhibit: AfterglowExhibit, isTour: boolean) => void,
  ) {}

  #make(name: string, isTour: boolean): AfterglowExhibit {
    const exhibit = document.createElement("afterglow-exhibit");
    const attributes = {
      name,
      kiosk: "",
      shelf: this.settings.shelf,
      console: "simple",
      height: "auto",
      sound: this.settings.hasSound ? "on" : "off",
    };
    for (const [key, value] of Object.entries(attributes))
      exhibit.setAttribute(key, value);
    exhibit.autofocus = !isTour;
    if (!isTour && name in FOR_VISITORS)
      exhibit.setAttribute("remember", kioskTopic(this.settings.event));
    this.made(exhibit, isTour);
    return exhibit;
  }

  async show(name: string, isTour: boolean): Promise<AfterglowExhibit> {
    if (isTour) this.#visited.clear();
    const exhibit = this.#visited.get(name) ?? this.#make(name, isTour);
    if (!isTour) this.#visited.set(name, exhibit);
    const opening = isTour ? undefined : FOR_VISITORS[name];
    [this.exhibit, this.name] = [exhibit, name];
    this.element.replaceChildren(exhibit);
    exhibit.play();
    await exhibit.ready;
    if (opening && exhibit.isConnected) await exhibit.command(opening);
    return exhibit;
  }

  focus(): void {
    this.exhibit.shadowRoot
      ?.querySelector("canvas")
      ?.focus({ preventScroll: true });
  }

  get hasPad(): boolean {
    return !!this.exhibit.shadowRoot?.querySelector("[data-shown] [data-bit]")
      ?.clientWidth;
  }

  /** A link to the present moment, or to the exhibit if that is over `longest`. */
  async link(
    home: URL,
    longest: number,
  ): Promise<[link: string, isMoment: boolean]> {
    const page = new URL(`exhibits/${this.name}/`, home).href;
    const link = `${page}#moment=${await this.exhibit.moment()}`;
    return link.length <= longest ? [link, true] : [page, false];
  }
}
