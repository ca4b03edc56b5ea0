// Follows what is on the wall, and has the remote that suits it.

import { one, setText } from "../../common/dom.ts";
import { sentence } from "../../common/words.ts";
import { fetchManifest, type Manifest } from "../shared/meetup/manifest.ts";
import type { FromPhone, Showing } from "../shared/meetup/protocol.ts";
import type { Handset, Remote } from "./remote.ts";
import { REMOTES } from "./remotes/table.ts";

const RETRY_MS = 2000;

const MEANWHILE: Record<Showing["state"], string> = {
  touring: "The wall is giving a tour.",
  presenting: "The host has the wall.",
  open: "Watch the wall. This one is played there.",
};

export class Follower {
  #showing: Showing | undefined;
  #remote: Remote<never> | undefined;
  /** Aborted when the round that the remote is for is over. */
  #life = new AbortController();

  /** `settled` is called whenever all that the wall has for the phone is in its place. */
  constructor(
    readonly root: HTMLElement,
    readonly send: (message: FromPhone) => void,
    readonly settled: () => void,
  ) {
    one(root, "[name=wake]").addEventListener("click", () =>
      send({ kind: "wake" }),
    );
  }

  show(showing: Showing): void {
    const { title, state, activity } = showing;
    const isNewRound = activity?.round !== this.#showing?.activity?.round;
    if (isNewRound) this.clear();
    this.#showing = showing;
    this.root.hidden = false;
    setText(one(this.root, "h2"), title);
    setText(one(this.root, ".meanwhile"), activity ? "" : MEANWHILE[state]);
    one(this.root, "[name=wake]").hidden = state !== "touring";
    if (!activity) {
      this.settled();
    } else if (isNewRound) {
      void this.#fetchRemote(showing, this.#life.signal);
    } else if (this.#remote) {
      this.#remote.show(activity.view as never);
      this.settled();
    }
  }

  clear(): void {
    this.#life.abort();
    this.#life = new AbortController();
    this.#showing = undefined;
    this.#remote = undefined;
    this.root.hidden = true;
    one(this.root, ".remote").replaceChildren();
  }

  async #fetchRemote(showing: Showing, ended: AbortSignal): Promise<void> {
    let manifest: Manifest;
    try {
      manifest = await fetchManifest(showing.exhibit);
    } catch (problem) {
      if (ended.aborted) return;
      setText(one(this.root, ".meanwhile"), sentence(problem));
      setTimeout(() => this.#fetchRemote(showing, ended), RETRY_MS);
      return;
    }
    if (!ended.aborted) this.#connect(manifest, ended);
  }

  #connect(manifest: Manifest, ended: AbortSignal): void {
    const showing = this.#showing as Showing;
    const { round = "", offer: index = 0 } = showing.activity ?? {};
    const offer = manifest.phones?.[index];
    const connect = offer && REMOTES[offer.activity];
    if (!connect) {
      const words = "The museum has changed: reload this page.";
      setText(one(this.root, ".meanwhile"), words);
      return;
    }
    const root = document.createElement("div");
    root.className = offer.activity;
    one(this.root, ".remote").replaceChildren(root);
    const handset: Handset = {
      root,
      name: showing.exhibit,
      manifest,
      offer,
      ended,
      send: (act) => this.send({ kind: "act", round, act }),
    };
    this.#remote = connect(handset as Handset<never>);
    this.show(showing);
  }
}
