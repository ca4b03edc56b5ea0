// The kiosk: tours until somebody touches it, and tours again when they have gone.

import { all, onButton, one, setAttribute, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import { drawQr, MAX_QR } from "../../common/qr.ts";
import { sentence } from "../../common/words.ts";
import type { AfterglowExhibit } from "../../element/element.ts";
import type { Store } from "../../store/store.ts";
import { keepConsolesInView } from "./fitting.ts";
import { Floor, type Use } from "./floor.ts";
import { Guard, restart } from "./guard.ts";
import { Host } from "./host/host.ts";
import type { GuestId } from "./meetup/guests.ts";
import { Meetup, type Wall } from "./meetup/meetup.ts";
import { Pointer } from "./pointer.ts";
import { Scores } from "./scores.ts";
import type { Settings } from "./setup.ts";
import { swallowDismissal } from "./warning.ts";

const WARNING_SECONDS = 10;
/** A tour that lasts longer has stuck. */
const LONGEST_TOUR_SECONDS = 240;
/** A page that has slept does not count the whole of that as idleness. */
const LONGEST_FRAME_SECONDS = 1;

const STATES: Record<Use, Wall["state"]> = {
  tour: "touring",
  visit: "open",
  talk: "presenting",
};

export class Kiosk {
  readonly #floor: Floor;
  readonly #pointer: Pointer;
  readonly #scores: Scores;
  readonly #guard: Guard;
  readonly #host: Host;
  readonly #warning: HTMLDialogElement;
  /** It is there once its notebooks have been read. */
  #meetup: Meetup | undefined;
  #wall: Wall = { name: "", state: "touring" };
  #use: Use = "tour";
  #idleSeconds = 0;
  #lastFrameMs: number | undefined;
  /** A gamepad's button that dismisses the warning does nothing else, for as long as it is held. */
  #isDismissing = false;

  constructor(
    readonly root: HTMLElement,
    readonly settings: Settings,
    store: Store,
  ) {
    const report = (problem: unknown): void =>
      setText(one(root, ".trouble"), sentence(problem));
    store.onTrouble(report);
    this.#floor = new Floor(one(root, ".floor"), settings, (exhibit, use) =>
      this.#listenTo(exhibit, use),
    );
    this.#pointer = new Pointer(one(root, ".pointer"));
    this.#scores = new Scores(
      store,
      settings.event,
      this.#dialog("scores"),
      all(root, "ol.top, dialog.scores ol"),
    );
    this.#warning = this.#dialog("warning");
    // Before every other listener, since it hides the dismissal from them.
    swallowDismissal(this.#warning, () => this.#stir());
    this.#guard = new Guard(one(root, "h1"));

    onButton(root, (button) => this.#pressed(button));
    for (const dialog of all(root, "dialog"))
      dialog.addEventListener("close", () => this.#floor.focus());
    for (const kind of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(kind, (event) => this.#touched(event), {
        capture: true,
      });
    }

    this.#showHeader();
    this.#host = new Host({
      root,
      settings,
      floor: this.#floor,
      show: (name, use) => this.#show(name, use),
      report,
    });
    root.hidden = false;
    keepConsolesInView(root);
    this.#tourNext();
    requestAnimationFrame((ms) => this.#frame(ms));

    const panel = one(root, ".phones");
    const stir = (): void => this.#stir();
    const keepScore = (guest: GuestId, score: number): void =>
      void this.#scores.addFor(guest, score);
    const venue = { panel, settings, store, stir, keepScore, report };
    Meetup.open(venue).then((meetup) => {
      const nameScores = (): void => this.#scores.name(meetup.guests);
      meetup.addEventListener("change", nameScores);
      nameScores();
      this.#meetup = meetup;
      this.#host.attend(meetup);
      meetup.show(this.#wall);
    }, report);
  }

  #dialog(name: string): HTMLDialogElement {
    return one(this.root, `dialog.${name}`);
  }

  #showHeader(): void {
    const { event, exhibits, home } = this.settings;
    const tabs = [...exhibits].map(
      ([name, { title }]) =>
        html`<button name="exhibit" value="${name}">${title}</button>`,
    );
    setText(one(this.root, "h1"), event);
    one(this.root, "nav").innerHTML = html`${tabs}`.html;
    one(this.root, "[name=home]").hidden = !home;
  }

  #showPlacard(name: string): void {
    const { title = "", placard = "" } = this.settings.exhibits.get(name) ?? {};
    setText(one(this.root, ".placard h2"), title);
    setText(one(this.root, ".placard p"), placard);
  }

  #listenTo(exhibit: AfterglowExhibit, use: Use): void {
    exhibit.addEventListener("scored", ({ detail }) => {
      if (use === "visit") void this.#scores.add(detail.score);
    });
    exhibit.addEventListener("caption", ({ detail }) =>
      setText(one(this.root, ".caption"), detail.text),
    );
    exhibit.addEventListener("toured", () => {
      if (use === "tour" && exhibit === this.#floor.exhibit) this.#tourNext();
    });
  }

  #pressed(button: HTMLButtonElement): void {
    switch (button.name) {
      case "exhibit":
        if (button.value === this.#floor.name) this.#floor.focus();
        else this.#show(button.value, "visit").catch(restart);
        break;
      case "scores":
        this.#scores.open();
        break;
      case "home":
        void this.#offerLink();
        break;
      case "close":
        button.closest("dialog")?.close();
        break;
    }
  }

  async #offerLink(): Promise<void> {
    const link = await this.#floor.link(this.settings.home as URL, MAX_QR);
    const what = link.isMoment ? "this very moment" : "this exhibit";
    const byPhone = link.isMoment ? undefined : this.#meetup?.wayHome;
    const { address, words } = byPhone ?? {
      address: link.address,
      words: `Scan this to open ${what} on your phone.`,
    };
    const dialog = this.#dialog("home");
    drawQr(one(dialog, "svg"), address);
    dialog.dataset.link = address;
    setText(one(dialog, "p"), words);
    dialog.showModal();
  }

  async #show(name: string, use: Use): Promise<void> {
    this.#use = use;
    this.#idleSeconds = 0;
    this.root.toggleAttribute("data-touring", use === "tour");
    setText(one(this.root, ".caption"), "");
    for (const dialog of all<HTMLDialogElement>(this.root, "dialog"))
      dialog.close();
    for (const tab of all<HTMLButtonElement>(this.root, "nav button"))
      tab.ariaPressed = `${tab.value === name}`;
    this.#showPlacard(name);
    scrollTo(0, 0);

    const state = STATES[use];
    this.#tellPhones({ name, state });
    const exhibit = await this.#floor.show(name, use);
    const isStillShown = (): boolean => exhibit === this.#floor.exhibit;
    if (!isStillShown()) return;
    this.#tellPhones({ name, state, exhibit });
    this.#pointer.isWanted = !this.#floor.hasPad;
    if (use !== "tour") return;
    await exhibit.open("tour").catch(() => {
      if (isStillShown()) restart();
    });
  }

  #tellPhones(wall: Wall): void {
    this.#wall = wall;
    this.#meetup?.show(wall);
  }

  #tourNext(): void {
    const names = [...this.settings.exhibits.keys()];
    const next = (names.indexOf(this.#floor.name) + 1) % names.length;
    this.#show(names[next] ?? "", "tour").catch(restart);
  }

  /** A tour's own touches are nobody's. */
  #touched(event: Event): void {
    if (event.isTrusted) this.#stir();
  }

  /** Somebody is there. */
  #stir(): void {
    if (this.#use === "tour")
      this.#show(this.#floor.name, "visit").catch(restart);
    this.#idleSeconds = 0;
    this.#warning.close();
  }

  #frame(ms: number): void {
    requestAnimationFrame((next) => this.#frame(next));
    const seconds = Math.min(
      LONGEST_FRAME_SECONDS,
      (ms - (this.#lastFrameMs ?? ms)) / 1000,
    );
    this.#lastFrameMs = ms;
    this.#idleSeconds += seconds;
    this.#followGamepads(seconds);
    this.#guard.pass(seconds);
    setAttribute(this.#floor.exhibit, "event-scores", this.#scores.summary);
    this.#meetup?.pass(seconds);
    this.#host.pass(seconds);
    if (this.#host.holdsWall) this.#idleSeconds = 0;
    this.#countDown();
  }

  #followGamepads(seconds: number): void {
    this.#isDismissing ||= this.#warning.open;
    const isUsed = this.#pointer.follow(
      seconds,
      this.#use === "visit" && !this.#isDismissing,
    );
    if (isUsed) {
      one(this.root, ".pad-help").hidden = false;
      this.#stir();
    } else this.#isDismissing = this.#warning.open;

    // The exhibit leaves the gamepad alone while the kiosk has a use for it.
    const isTaken =
      this.#pointer.isWanted ||
      this.#isDismissing ||
      this.root.querySelector("dialog[open]");
    setAttribute(this.#floor.exhibit, "kiosk", isTaken ? "pointing" : "");
  }

  #countDown(): void {
    const allowed =
      this.#use === "tour" ? LONGEST_TOUR_SECONDS : this.settings.idleSeconds;
    const left = allowed - this.#idleSeconds;
    if (left <= 0) this.#tourNext();
    else if (left <= WARNING_SECONDS && this.#use === "visit") {
      setText(one(this.#warning, "b"), `${Math.ceil(left)}`);
      if (!this.#warning.open) this.#warning.showModal();
    }
  }
}
