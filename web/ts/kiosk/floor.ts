// The exhibit that is on show. Each visitor, and each tour, gets a new one.

import type { AfterglowExhibit } from "../element.ts";
import type { Settings } from "./setup.ts";

/** The crowd teaches one MENACE, which must never run out of beads. */
const FOR_VISITORS: Record<string, string> = { menace: "set rules refill" };

export class Floor {
  exhibit!: AfterglowExhibit;
  name = "";

  constructor(
    readonly element: HTMLElement,
    readonly settings: Settings,
  ) {}

  async show(name: string, isTour: boolean): Promise<AfterglowExhibit> {
    const exhibit = document.createElement("afterglow-exhibit");
    const attributes = {
      name,
      kiosk: "",
      shelf: this.settings.shelf,
      console: "simple",
      height: "auto",
      sound: this.settings.hasSound ? "on" : "off",
    };
    for (const [key, value] of Object.entries(attributes)) exhibit.setAttribute(key, value);
    exhibit.autofocus = !isTour;
    const opening = isTour ? undefined : FOR_VISITORS[name];
    if (opening) exhibit.setAttribute("remember", `kiosk ${this.settings.event}`);
    [this.exhibit, this.name] = [exhibit, name];
    this.element.replaceChildren(exhibit);
    exhibit.play();
    await exhibit.ready;
    if (opening && exhibit.isConnected) await exhibit.command(opening);
    return exhibit;
  }

  get hasPad(): boolean {
    return !!this.exhibit.shadowRoot?.querySelector("[data-shown] [data-bit]")?.clientWidth;
  }

  /** A link to the present moment, or to the exhibit if that is over `longest`. */
  async link(home: URL, longest: number): Promise<[link: string, isMoment: boolean]> {
    const page = new URL(`exhibits/${this.name}/`, home).href;
    const link = `${page}#moment=${await this.exhibit.moment()}`;
    return link.length <= longest ? [link, true] : [page, false];
  }
}
