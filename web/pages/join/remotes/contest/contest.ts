// The contest on a phone: the guest flies here, and the recording is handed in.

import * as v from "valibot";
import { toBase64Url } from "../../../../common/base64url.ts";
import { one, setText } from "../../../../common/dom.ts";
import { html } from "../../../../common/html.ts";
import { withCommas } from "../../../../common/words.ts";
import { keepUnsent, readUnsent } from "../../../../store/unsent.ts";
import { newId } from "../../../../store/work.ts";
import { clockOf } from "../../../shared/meetup/clock.ts";
import {
  type Act,
  FLYING_SECONDS,
  Flight,
  type Options,
  type Verdict,
  type View,
} from "../../../shared/meetup/contest.ts";
import type { Handset, Remote } from "../../remote.ts";
import { Cockpit } from "./cockpit.ts";

const MARKUP = html`
  <div class="picture"></div>
  <div class="clock">
    <b role="timer" aria-label="Time left"></b>
    <span class="hint">Score all you can. Any button starts.</span>
    <button name="finish">Hand it in now</button>
  </div>
  <div class="controls"></div>
  <div class="outcome">
    <div role="status"><p class="score"></p><p class="words"></p></div>
    <button name="again" class="main">Fly again</button>
  </div>
  <p class="standing"></p>`;

function standingIn({ own, leader }: View): string {
  if (!leader) return "Nobody has handed in a flight yet.";
  if (own?.place === 1) return `You lead, with ${withCommas(own.score)}.`;
  const lead = `${leader.name} leads, with ${withCommas(leader.score)}.`;
  if (!own) return lead;
  return `You are number ${own.place}, with ${withCommas(own.score)}. ${lead}`;
}

class Contest implements Remote<View> {
  #cockpit: Cockpit | undefined;
  #view: View = {};

  constructor(readonly handset: Handset<Options, Act>) {
    const { root, ended } = handset;
    root.innerHTML = MARKUP.html;
    one(root, "[name=finish]").addEventListener("click", () => this.#finish());
    one(root, "[name=again]").addEventListener("click", () => this.#prepare());
    const timer = setInterval(() => this.#report(), FLYING_SECONDS * 1000);
    ended.addEventListener("abort", () => {
      clearInterval(timer);
      // It is handed in when the contest is next on the wall.
      void this.#finish();
    });
    if (this.#unsent) this.#handIn();
    else this.#prepare();
  }

  show(view: View): void {
    this.#view = view;
    this.#say(".standing", standingIn(view));
    if (view.verdict && view.verdict.id === this.#unsent?.id)
      this.#announce(view.verdict);
  }

  get #unsent(): Flight | undefined {
    const flight = readUnsent(this.handset.name);
    return v.is(Flight, flight) ? flight : undefined;
  }

  #say(selector: string, text: string): void {
    setText(one(this.handset.root, selector), text);
  }

  #enter(phase: "waiting" | "flying" | "sending" | "judged"): void {
    const { root } = this.handset;
    root.dataset.phase = phase;
    one(root, ".picture").inert = phase === "sending" || phase === "judged";
  }

  #prepare(): void {
    const { root, offer } = this.handset;
    root.toggleAttribute("data-ready", false);
    this.#enter("waiting");
    this.#say("[role=timer]", clockOf(offer.seconds));
    this.#cockpit = new Cockpit(this.handset, {
      flown: (seconds) => this.#flown(seconds),
      finished: () => this.#finish(),
    });
  }

  #flown(seconds: number): void {
    const { root, offer } = this.handset;
    this.#say("[role=timer]", clockOf(offer.seconds - seconds));
    if (seconds === 0 || root.dataset.phase === "flying") return;
    this.#enter("flying");
    this.#report();
  }

  async #finish(): Promise<void> {
    if (!this.#cockpit?.isFlying) return;
    const recording = toBase64Url(await this.#cockpit.end());
    keepUnsent(this.handset.name, { id: newId(), recording });
    this.#handIn();
  }

  #handIn(): void {
    this.#enter("sending");
    this.#say(".score", "");
    this.#say(
      ".words",
      "Handing in your flight. The kiosk flies it again, to get its score…",
    );
    this.#report();
  }

  /** It is called over and over, since anything may be lost on the way. */
  #report(): void {
    const flight = this.#unsent;
    if (this.#cockpit?.isFlying) this.handset.send({ kind: "flying" });
    else if (flight && flight.id !== this.#view.judging)
      this.handset.send({ kind: "flight", ...flight });
  }

  #announce(verdict: Verdict): void {
    keepUnsent(this.handset.name);
    this.#enter("judged");
    if ("refusal" in verdict) {
      this.#say(".words", verdict.refusal);
      return;
    }
    const isBest = verdict.score === this.#view.own?.score;
    this.#say(".score", `${withCommas(verdict.score)} points`);
    this.#say(
      ".words",
      isBest ? "Your best tonight." : "Your best still stands.",
    );
  }
}

export function contest(handset: Handset<Options, Act>): Remote<View> {
  return new Contest(handset);
}
