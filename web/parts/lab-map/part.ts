// The lab's map: the country, where the things are, one errand, and the child's place.

import type { Position } from "#lab";
import { one } from "../../common/dom.ts";
import type { Events } from "../../element/events.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import {
  followErrand,
  namesOf,
  pickErrand,
  type Shown,
} from "../shared/lab/errands.ts";
import type { PaintedCountry, Progress } from "../shared/lab/events.ts";
import type { LabOptions, Setup } from "../shared/lab/options.ts";
import { followProgress } from "../shared/lab/progress.ts";
import { Atlas } from "./atlas.ts";
import markup from "./markup.html";
import { Spotlight } from "./spotlight.ts";
import { Tokens } from "./tokens.ts";

const PICTURE = "A map of the game's country";

class CountryMap {
  readonly #atlas: Atlas;
  readonly #spotlight: Spotlight;
  readonly #tokens: Tokens;
  #shown: Shown | undefined;
  #progress: Progress | undefined;

  constructor(
    readonly root: HTMLElement,
    readonly events: Events,
    readonly setup: Setup,
    readonly country: PaintedCountry,
  ) {
    this.#atlas = new Atlas(one(root, ".rooms"), country, setup.columns);
    this.#spotlight = new Spotlight(root, this.#atlas);
    this.#tokens = new Tokens(one(root, ".items"), this.#atlas, country);
    root.addEventListener("click", (click) => this.#touch(click));
    followProgress(root, events, (progress) => {
      this.#progress = progress;
      this.#showGame();
    });
  }

  show(shown: Shown | undefined): void {
    const { root, setup, country } = this;
    if (shown?.plan !== this.#shown?.plan)
      this.#tokens.scatter(shown?.plan.starts ?? []);
    this.#shown = shown;
    const isOfOneErrand = shown !== undefined && shown.view !== "all";
    this.#tokens.singleOut(isOfOneErrand ? shown.errand.item : undefined);
    this.#showGame();
    root.dataset.view = shown?.view ?? "";
    if (!isOfOneErrand) {
      this.#spotlight.clear();
      root.ariaLabel = PICTURE;
      return;
    }
    const names = namesOf(setup, country, shown.errand.item);
    this.#spotlight.show(shown, names);
    root.ariaLabel = `${PICTURE}, with the way from ${names.join(" to ")}`;
  }

  /** In a race, a ring shows where the autopilot would be. */
  #showGame(): void {
    const game = this.#shown?.view === "route" ? this.#progress : undefined;
    const places = game?.items.length ? game.items : this.#shown?.plan.starts;
    if (places) this.#tokens.move(places, game?.child);
    this.#mark(".child", game?.child);
    this.#mark(".ghost", game?.isRacing ? game.autopilot.at : undefined);
  }

  #mark(selector: string, at: Position | undefined): void {
    this.#atlas.place(one(this.root, selector), at && this.#atlas.pointOf(at));
  }

  /** A stray touch must not end a race. */
  #touch({ clientX, clientY }: MouseEvent): void {
    const shown = this.#shown;
    if (!shown || (shown.view === "route" && this.#progress?.isRacing)) return;
    const box = this.root.getBoundingClientRect();
    const scale = this.#atlas.width / box.width;
    const point = {
      x: (clientX - box.x) * scale,
      y: (clientY - box.y) * scale,
    };
    const item = this.#tokens.near(point);
    const index = shown.plan.errands.findIndex(
      (errand) => errand.item === item,
    );
    if (index >= 0) pickErrand(this.events, shown, index);
  }
}

export const part: Part<unknown, LabOptions & Attributes<"view">> = {
  markup,
  isLive: true,

  connect(root, { events }, { lab, attributes }) {
    let map: CountryMap | undefined;
    events.follow("labOpened", (country) => {
      map = new CountryMap(root, events, lab, country);
    });
    followErrand(events, attributes.view, (shown) => map?.show(shown));
  },
};
