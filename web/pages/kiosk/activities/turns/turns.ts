// Guests queue for the exhibit's control boxes, and work them from their phones.

import * as v from "valibot";
import { sentence, withCommas } from "../../../../common/words.ts";
import type { Button } from "../../../../parts/control-boxes/markup.ts";
import {
  boxesOf,
  TurnsAct,
  TurnsOffer,
  type TurnsView,
} from "../../../shared/meetup/turns.ts";
import type { Activity, Begin, Stage } from "../../meetup/activity.ts";
import type { GuestId } from "../../meetup/guests.ts";
import { drawBoard, type Phase, type Result } from "./board.ts";
import { Game } from "./game.ts";
import { Player } from "./player.ts";

/** Between turns: for the next guests to look up, and for the room to see how the last game ended. */
const INTERVAL_SECONDS = 4;

const ENDINGS = {
  over: "The game is over.",
  time: "Time is up.",
  idle: "You pressed nothing for a while, so your turn has ended.",
  skipped: "The host has ended your turn.",
  left: "You have ended your turn.",
};

class Turns implements Activity {
  readonly #boxes: Button[][];
  readonly #seats: (Player | undefined)[];
  /** In order. One whose phone is away is passed over, and keeps their place. */
  #queue = new Set<GuestId>();
  /** How each guest's last turn ended. */
  readonly #news = new Map<GuestId, string>();
  #phase: Phase = "open";
  /** Of the interval, or of the turn. */
  #secondsLeft = 0;
  /** The machine has a guest's game in it, and not that of someone at the kiosk. */
  #isTaken = false;
  #result: Result | undefined;
  #trouble = "";

  constructor(
    readonly stage: Stage<TurnsOffer>,
    readonly game: Game,
  ) {
    const { exhibit, ended } = stage;
    const { events, host } = game.machine;
    this.#boxes = boxesOf(stage.manifest, stage.offer);
    this.#seats = this.#boxes.map(() => undefined);
    events.on("beforeFrame", () => {
      for (const player of this.#players) host.holdButtons(player.takeWord());
    });
    // A guest's score is kept as their turn ends, so the kiosk must not ask for initials.
    exhibit.addEventListener(
      "scored",
      (event) => this.#isTaken && event.stopImmediatePropagation(),
      { capture: true, signal: ended },
    );
    ended.addEventListener("abort", () => {
      for (const player of this.#players) this.#unseat(player, "");
      this.#giveBack();
    });
  }

  hear(guest: GuestId, sent: unknown): void {
    const player = this.#playerFor(guest);
    const refusal = player?.refusal;
    const { success, output: act } = v.safeParse(TurnsAct, sent);
    if (!success) player?.refuse("the wall cannot read that: reload this page");
    else if (act.kind === "queue") this.#enqueue(guest);
    else if (act.kind === "leave") this.#leave(guest);
    else if (this.#phase === "playing") player?.hold(act.actions);
    if (player?.refusal !== refusal) this.stage.changed();
  }

  left(guest: GuestId): void {
    this.#playerFor(guest)?.letGo();
    if (this.stage.guests.isRemoved(guest)) this.#leave(guest);
  }

  skip(): void {
    if (this.#players.length === 0) return;
    for (const player of this.#players) this.#unseat(player, ENDINGS.skipped);
    // A game that is starting finds its seats empty.
    if (this.#phase !== "starting") this.#enter("interval", INTERVAL_SECONDS);
  }

  pass(seconds: number): void {
    this.#fillSeats();
    // A turn has its own limit on idleness, and the kiosk's warning must not cover it.
    if (this.#players.length > 0) this.stage.stir();
    if (this.#phase === "open" || this.#phase === "starting") return;
    const shown = this.#seconds;
    this.#secondsLeft = Math.max(0, this.#secondsLeft - seconds);
    if (this.#seconds !== shown) this.stage.changed();

    if (this.#phase === "playing") this.#play(seconds);
    else if (this.#secondsLeft > 0) return;
    else if (this.#players.length > 0) void this.#start();
    else this.#giveBack();
  }

  view(guest: GuestId): TurnsView {
    const player = this.#playerFor(guest);
    if (player)
      return {
        state: this.#phase === "playing" ? "playing" : "called",
        seat: this.#seats.indexOf(player),
        seconds: this.#seconds,
        refusal: player.refusal,
      };
    if (this.#queue.has(guest))
      return { state: "queued", place: this.#placeOf(guest) };
    return { state: "watching", news: this.#news.get(guest) };
  }

  draw(): void {
    drawBoard(this.stage, {
      phase: this.#phase,
      seconds: this.#seconds,
      seats: this.#seats.map((player) => player?.guest),
      waiting: [...this.#queue].filter((each) =>
        this.stage.guests.isHere(each),
      ),
      result: this.#result,
      trouble: this.#trouble,
    });
  }

  get #seconds(): number {
    return Math.ceil(this.#secondsLeft);
  }

  get #players(): Player[] {
    return this.#seats.filter((player) => player !== undefined);
  }

  #playerFor(guest: GuestId): Player | undefined {
    return this.#seats.find((player) => player?.guest === guest);
  }

  #placeOf(guest: GuestId): number {
    let place = 1;
    for (const other of this.#queue) {
      if (other === guest) break;
      if (this.stage.guests.isHere(other)) place++;
    }
    return place;
  }

  #enter(phase: Phase, seconds = 0): void {
    this.#phase = phase;
    this.#secondsLeft = seconds;
    this.stage.changed();
  }

  #enqueue(guest: GuestId): void {
    if (this.#queue.has(guest) || this.#playerFor(guest)) return;
    this.#queue.add(guest);
    this.#news.delete(guest);
    this.#fillSeats();
    this.stage.changed();
  }

  #leave(guest: GuestId): void {
    const player = this.#playerFor(guest);
    if (player) this.#unseat(player, ENDINGS.left);
    if (this.#queue.delete(guest)) this.stage.changed();
  }

  #fillSeats(): void {
    // A game that all its players have left is nobody else's to go on with.
    const isUnderWay = this.#phase === "playing";
    if (isUnderWay && this.#players.length === 0) return;
    for (const guest of this.#queue) {
      const seat = this.#seats.indexOf(undefined);
      if (seat < 0) return;
      if (!this.stage.guests.isHere(guest)) continue;
      if (this.#players.length === 0 && this.#phase !== "starting")
        this.#enter("interval", INTERVAL_SECONDS);
      this.#queue.delete(guest);
      this.#seats[seat] = new Player(
        guest,
        this.#boxes[seat] ?? [],
        isUnderWay,
      );
      this.stage.changed();
    }
  }

  async #start(): Promise<void> {
    this.#enter("starting");
    this.#isTaken = true;
    this.#trouble = "";
    try {
      await this.game.start();
      this.#enter("playing", this.stage.offer.seconds);
    } catch (problem) {
      this.#callOff(sentence(problem));
    }
  }

  /** Nobody is left waiting for a game that cannot start. */
  #callOff(why: string): void {
    this.#trouble = why;
    for (const player of this.#players) this.#unseat(player, why);
    for (const guest of this.#queue) this.#news.set(guest, why);
    this.#queue.clear();
    // The exhibit may be showing the cause.
    this.#isTaken = false;
    this.#enter("open");
  }

  #play(seconds: number): void {
    for (const player of this.#players) {
      player.playedSeconds += seconds;
      player.idleSeconds += seconds;
      if (player.idleSeconds >= this.stage.offer.idle)
        this.#unseat(player, ENDINGS.idle);
    }
    if (this.game.isOver) this.#endTurn(ENDINGS.over);
    else if (this.#secondsLeft === 0) this.#endTurn(ENDINGS.time);
    else if (this.#players.length === 0) this.#endTurn("");
  }

  #endTurn(ending: string): void {
    const half = this.stage.offer.seconds / 2;
    const stayingOn = this.#players
      .filter(({ isLate, playedSeconds }) => isLate && playedSeconds < half)
      .map(({ guest }) => guest);
    for (const player of this.#players) this.#unseat(player, ending);
    this.#queue = new Set([...stayingOn, ...this.#queue]);
    this.#enter("interval", INTERVAL_SECONDS);
    this.#fillSeats();
  }

  #unseat(player: Player, ending: string): void {
    const { guest } = player;
    this.#seats[this.#seats.indexOf(player)] = undefined;
    this.#news.set(guest, ending);
    this.stage.changed();
    if (!player.hasPressed || this.stage.guests.isRemoved(guest)) return;

    this.#giveRun(guest).catch(this.game.machine.report);
    const { score } = this.game;
    if (score === undefined) return;
    this.stage.keepScore(guest, score);
    this.#result = { guest, score };
    const scored = `You scored ${withCommas(score)}.`;
    this.#news.set(guest, `${ending} ${scored}`);
  }

  async #giveRun(guest: GuestId): Promise<void> {
    const { name, manifest } = this.stage;
    this.stage.give(guest, {
      title: `Your turn at ${manifest.title}`,
      exhibit: name,
      moment: await this.game.moment(),
    });
  }

  #giveBack(): void {
    if (this.#isTaken) this.game.clear().catch(this.game.machine.report);
    this.#isTaken = false;
    this.#enter("open");
  }
}

export const turns: Begin<TurnsOffer> = async (stage) => {
  const { exhibit, manifest, offer, ended } = stage;
  const [issue] = v.safeParse(TurnsOffer, offer).issues ?? [];
  if (issue)
    throw new Error(
      `the manifest's [[phones]] has no good “${v.getDotPath(issue)}”: see “Taking turns” in docs/meetup.md`,
    );
  const machine = (await exhibit.machineUntil(ended)) as Game["machine"];
  // The first moment waits for a script. A guest's must be taken as their turn ends, and no later.
  await exhibit.moment();
  return new Turns(stage, new Game(exhibit, machine, manifest, offer));
};
