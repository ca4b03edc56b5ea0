// The kiosk's side of a meetup: it greets phones, and puts them through to the activity on the wall.

import { one, setText } from "../../../common/dom.ts";
import type { AfterglowExhibit } from "../../../element/element.ts";
import { eveningOf } from "../../../store/labels.ts";
import type { Notebook } from "../../../store/notebook.ts";
import type { Store } from "../../../store/store.ts";
import { newId } from "../../../store/work.ts";
import { fetchManifest, type Offer } from "../../shared/meetup/manifest.ts";
import type { FromPhone, Showing } from "../../shared/meetup/protocol.ts";
import { ACTIVITIES } from "../activities/table.ts";
import type { Settings } from "../setup.ts";
import type { Activity, Stage } from "./activity.ts";
import { Courier } from "./courier.ts";
import { newCode, showSign } from "./door-sign.ts";
import { type Entry, type GuestId, Guests } from "./guests.ts";
import { Parcels } from "./parcels.ts";
import { type Reach, Switchboard } from "./switchboard.ts";

/** Phones hear of changes no more often than this, however many guests act. */
const TELLING_MS = 80;

/** What the kiosk has on the wall. */
export interface Wall {
  name: string;
  state: Showing["state"];
  /** It is there once it is ready. */
  exhibit?: AfterglowExhibit;
}

/** What a meetup needs of the kiosk. */
export interface Venue {
  /** The panel beside the exhibit. */
  panel: HTMLElement;
  settings: Settings;
  store: Store;
  /** Somebody is there. It ends a tour. */
  stir(): void;
  keepScore(guest: GuestId, score: number): void;
  report(problem: unknown): void;
}

interface Round {
  id: string;
  offer: number;
  activity: Activity;
}

/** It dispatches `change` whenever what the host sees may have. */
export class Meetup extends EventTarget {
  /** What the exhibit on the wall offers to phones. */
  offers: Offer[] = [];
  /** What guests must give. */
  readonly code: string;
  readonly #switchboard: Switchboard;
  readonly #courier: Courier;
  #wall: Wall = { name: "", state: "touring" };
  #hasBeenOpen = false;
  #round: Round | undefined;
  /** Aborted when the round that is beginning, or under way, is over. */
  #life = new AbortController();
  #isTellingDue = false;

  static async open(venue: Venue): Promise<Meetup> {
    const { store, settings } = venue;
    const open = <T>(subject: string) =>
      store.notebook<T>(eveningOf(settings.event, subject), () => {});
    return new Meetup(
      venue,
      new Guests(await open<Entry>("guests")),
      await open<string>("code"),
      await open<string>("offers"),
      new Parcels(await open("keepsakes")),
    );
  }

  /** `chosen` has, by exhibit, the label of the offer that the host last chose. */
  constructor(
    readonly venue: Venue,
    readonly guests: Guests,
    readonly door: Notebook<string>,
    readonly chosen: Notebook<string>,
    readonly parcels: Parcels,
  ) {
    super();
    this.code = door.entries.code ?? newCode();
    this.#switchboard = new Switchboard(this.code, {
      reached: (reach) => this.#reached(reach),
      said: (line, message, from) => this.#hear(line, message, from),
      left: (line) => this.#part(guests.onLine(line)),
    });
    this.#courier = new Courier(this.#switchboard, guests, parcels);
  }

  get activity(): Activity | undefined {
    return this.#round?.activity;
  }

  /** Which of `offers` is under way. */
  get offer(): number | undefined {
    return this.#round?.offer;
  }

  /** How to take home what is too big for a QR code, if a phone can be given it. */
  get wayHome(): { address: string; words: string } | undefined {
    const keepsake = this.activity?.keepsake;
    const address = one(this.venue.panel, ".door-sign").dataset.link;
    if (!keepsake || !address) return undefined;
    const words = `${keepsake} is too big for a code. Scan this to join in, and take it home from your phone.`;
    return { address, words };
  }

  /** The kiosk calls it before an exhibit leaves the wall, and again once the next is ready. */
  show(wall: Wall): void {
    this.#wall = wall;
    this.#life.abort();
    this.#life = new AbortController();
    this.#round = undefined;
    this.offers = [];
    one(this.venue.panel, ".board").replaceChildren();
    this.#changed();
    if (wall.exhibit && wall.state === "open" && this.#hasBeenOpen)
      this.#begin(wall.exhibit, this.#life.signal).catch(this.venue.report);
  }

  choose(offer: number): void {
    const label = this.offers[offer]?.label ?? "";
    void this.chosen.set({ [this.#wall.name]: label });
    this.show(this.#wall);
  }

  /** Call it each frame. */
  pass(seconds: number): void {
    this.activity?.pass?.(seconds);
  }

  removeName(guest: GuestId): void {
    this.guests.amend(guest, { isNameRemoved: true });
    this.#welcome(guest);
    this.#changed();
  }

  removeGuest(guest: GuestId): void {
    this.guests.amend(guest, { isRemoved: true });
    const line = this.guests.lineOf(guest);
    if (line !== undefined) this.#switchboard.remove(line);
    this.#part(guest);
  }

  async #begin(exhibit: AfterglowExhibit, ended: AbortSignal): Promise<void> {
    const { name } = this.#wall;
    const { panel, store, settings, stir } = this.venue;
    const manifest = await fetchManifest(name);
    if (ended.aborted) return;
    this.offers = manifest.phones ?? [];
    const labels = this.offers.map(({ label }) => label);
    const index = Math.max(0, labels.indexOf(this.chosen.entries[name] ?? ""));
    const offer = this.offers[index];
    if (!offer) return;
    const begin = ACTIVITIES[offer.activity];
    if (!begin)
      throw new Error(
        `phones have no activity “${offer.activity}”: name one of ${Object.keys(ACTIVITIES).join(", ")}`,
      );

    // One of its own, so that an activity that has ended can write on no later one's.
    const board = document.createElement("div");
    board.className = offer.activity;
    one(panel, ".board").replaceChildren(board);
    const changed = (): void => this.#changed();
    const stage: Stage = {
      exhibit,
      name,
      manifest,
      offer,
      board,
      guests: this.guests,
      ended,
      changed,
      stir: () => ended.aborted || stir(),
      give: (guest, keepsake) => this.#courier.give(guest, keepsake),
      keepScore: this.venue.keepScore,
      notebook: (subject) =>
        store.notebook(eveningOf(settings.event, subject), changed, ended),
    };
    const activity = await begin(stage as Stage<never>);
    if (ended.aborted) return;
    this.#round = { id: newId(), offer: index, activity };
    this.#changed();
  }

  #reached(reach: Reach): void {
    const { panel } = this.venue;
    showSign(one(panel, ".door-sign"), reach, this.code);
    if (reach.state !== "open") {
      for (const guest of this.guests.here) this.#part(guest);
    } else if (!this.#hasBeenOpen) {
      this.#hasBeenOpen = true;
      panel.hidden = false;
      // Only now, so that a static host's kiosk keeps nothing more.
      if (!this.door.entries.code) void this.door.set({ code: this.code });
      this.show(this.#wall);
    }
  }

  #hear(line: number, message: FromPhone, from?: string): void {
    const guest = this.guests.onLine(line);
    if (!guest) {
      if (message.kind === "hello")
        this.#greet(line, message.token, message.name, from);
    } else if (message.kind === "kept") {
      this.parcels.release(guest, message.id);
    } else if (message.kind === "wake") {
      if (this.#wall.state === "touring") this.venue.stir();
    } else if (message.kind === "act" && message.round === this.#round?.id) {
      this.#round.activity.hear(guest, message.act);
    }
  }

  #greet(line: number, token: string, name: string, from?: string): void {
    let guest: GuestId;
    try {
      guest = this.guests.enrol(token, name, from);
    } catch (problem) {
      this.#turnAway(line, (problem as Error).message);
      return;
    }
    const earlier = this.guests.lineOf(guest);
    if (earlier !== undefined) {
      this.#turnAway(earlier, "you have joined from another tab");
      this.#part(guest);
    }
    this.guests.seat(guest, line);
    this.#welcome(guest);
    this.#courier.giveAgain(guest);
    this.#changed();
  }

  #welcome(guest: GuestId): void {
    const { event, home } = this.venue.settings;
    this.#courier.tell(this.guests.lineOf(guest), {
      kind: "welcome",
      event,
      name: this.guests.nameOf(guest),
      home: home?.href,
    });
  }

  #turnAway(line: number, why: string): void {
    this.#courier.tell(line, { kind: "refused", why });
    this.#switchboard.close(line);
  }

  #part(guest: GuestId | undefined): void {
    if (!guest) return;
    this.#courier.forget(this.guests.lineOf(guest));
    this.guests.unseat(guest);
    this.activity?.left?.(guest);
    this.#changed();
  }

  #changed(): void {
    if (this.#isTellingDue || !this.#hasBeenOpen) return;
    this.#isTellingDue = true;
    setTimeout(() => this.#tellAll(), TELLING_MS);
  }

  #tellAll(): void {
    this.#isTellingDue = false;
    const { length } = this.guests.here;
    const count = length === 1 ? "1 guest" : `${length} guests`;
    setText(one(this.venue.panel, ".count"), length > 0 ? count : "");
    this.activity?.draw();
    this.#courier.showAll((guest) => this.#showingFor(guest));
    this.dispatchEvent(new Event("change"));
  }

  #showingFor(guest: GuestId): Showing {
    const { name, state } = this.#wall;
    const round = this.#round;
    return {
      kind: "showing",
      exhibit: name,
      title: this.venue.settings.exhibits.get(name)?.title ?? "",
      state,
      activity: round && {
        round: round.id,
        offer: round.offer,
        view: round.activity.view(guest),
      },
    };
  }
}
