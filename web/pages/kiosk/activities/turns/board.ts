// On the wall: who has the control boxes, for how long, and who is next.

import { html, type Markup } from "../../../../common/html.ts";
import { withCommas } from "../../../../common/words.ts";
import { clockOf } from "../../../shared/meetup/clock.ts";
import type { TurnsOffer } from "../../../shared/meetup/turns.ts";
import type { Stage } from "../../meetup/activity.ts";
import type { GuestId } from "../../meetup/guests.ts";

const NAMES_SHOWN = 5;

/** While it is `open`, the exhibit is left to whoever stands at the kiosk. */
export type Phase = "open" | "interval" | "starting" | "playing";

export interface Result {
  guest: GuestId;
  score: number;
}

interface State {
  phase: Phase;
  seconds: number;
  seats: (GuestId | undefined)[];
  waiting: GuestId[];
  /** Of the last turn that scored. */
  result: Result | undefined;
  trouble: string;
}

function seatsCard(
  { guests, offer }: Stage<TurnsOffer>,
  { phase, seconds, seats }: State,
): Markup {
  if (!seats.some(Boolean))
    return html`<div class="now"><h2>${offer.label}</h2><p>Join the queue on your phone, and it becomes a control box.</p></div>`;

  const isPlaying = phase === "playing";
  const share = isPlaying ? seconds / offer.seconds : 1;
  const rows = seats.map(
    (guest, seat) => html`
      <p class="seat">
        ${offer.seats && html`<span>${offer.seats[seat]}</span>`}
        ${guest ? html`<b>${guests.nameOf(guest)}</b>` : html`<i>This seat is free</i>`}
        ${guest && !guests.isHere(guest) && html`<i>Their phone has dropped</i>`}
      </p>`,
  );
  return html`
    <div class="now" data-phase="${phase}">
      <h2>${isPlaying ? "Now playing" : "Get ready"} <span class="clock">${isPlaying ? clockOf(seconds) : `${seconds || "…"}`}</span></h2>
      <progress value="${share}" aria-label="Time left"></progress>
      ${rows}
    </div>`;
}

function queueList({ guests }: Stage<TurnsOffer>, waiting: GuestId[]): Markup {
  const shown = waiting.slice(0, NAMES_SHOWN);
  const more = waiting.length - shown.length;
  return html`
    <div class="next">
      <h2>Next</h2>
      <ol>${shown.map((guest) => html`<li>${guests.nameOf(guest)}</li>`)}</ol>
      ${more > 0 && html`<p>and ${more} more</p>`}
    </div>`;
}

export function drawBoard(stage: Stage<TurnsOffer>, state: State): void {
  const { board, guests } = stage;
  const { waiting, result, trouble } = state;
  const hasResult = result && !guests.isRemoved(result.guest);
  board.innerHTML = html`
    ${seatsCard(stage, state)}
    ${trouble && html`<p class="called-off">${trouble}</p>`}
    ${hasResult && html`<p class="result">${guests.nameOf(result.guest)} scored <b>${withCommas(result.score)}</b></p>`}
    ${waiting.length > 0 && queueList(stage, waiting)}`.html;
}
