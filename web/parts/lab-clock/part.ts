// From the time of day to the seed, and from the seed to the length of the game.

import { one, setProperty, setText } from "../../common/dom.ts";
import { html, type Markup, range } from "../../common/html.ts";
import { withCommas } from "../../common/words.ts";
import type { Part } from "../../element/machine.ts";
import "../shared/lab/events.ts";
import { duration } from "../shared/lab/words.ts";

/** What a place shows while there is nothing to put in it. */
const NOTHING = "–";
const HOURS = 12;
const MINUTES = 60;
/** How far the numerals are from the middle, in the dial's units. */
const NUMERALS_RADIUS = 33;

function numeral(index: number): Markup {
  const hour = index + 1;
  const angle = (2 * Math.PI * hour) / HOURS;
  const x = (NUMERALS_RADIUS * Math.sin(angle)).toFixed(1);
  const y = (-NUMERALS_RADIUS * Math.cos(angle)).toFixed(1);
  return html`<text x="${x}" y="${y}" dy=".35em">${hour}</text>`;
}

function markup(): Markup {
  return html`
    <div class="lab lab-clock">
      <svg class="dial" viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="rim" r="48"/>
        <circle class="minutes" r="42.5" pathLength="${MINUTES}"/>
        <circle class="hours" r="42" pathLength="${HOURS}"/>
        ${range(HOURS).map(numeral)}
        <path class="hand hour" d="M-2 7V-21L0-24 2-21V7Z"/>
        <path class="hand minute" d="M-1.4 9V-36L0-39 1.4-36V9Z"/>
        <path class="hand second" d="M-1 13-.4-41H.4L1 13Z"/>
        <circle class="hub" r="2"/>
      </svg>
      <dl>
        <div><dt>Start the game at</dt><dd class="time">${NOTHING}</dd></div>
        <div><dt>and the clock picks a seed<span class="among"></span></dt><dd class="seed">${NOTHING}</dd></div>
        <div><dt class="claim">A perfect game then takes</dt><dd><span class="cost">${NOTHING}</span> <small>minutes</small></dd></div>
      </dl>
    </div>`;
}

/** `time` is such as “3:40:18.02”. Each hand is told its share of a whole turn. */
function setHands(dial: HTMLElement, time: string): void {
  const [hours = 0, minutes = 0, seconds = 0] = time.split(":").map(Number);
  const second = seconds / MINUTES;
  const minute = (minutes + second) / MINUTES;
  setProperty(dial, "--second-hand", second);
  setProperty(dial, "--minute-hand", minute);
  setProperty(dial, "--hour-hand", ((hours % HOURS) + minute) / HOURS);
}

export const part: Part = {
  markup,

  connect(root, { events }) {
    events.follow("labOpened", ({ seeds }) =>
      setText(one(root, ".among"), `, one of ${withCommas(seeds)}`),
    );
    events.follow("labBeginning", (beginning) => {
      setText(one(root, ".time"), beginning?.time ?? NOTHING);
      setText(one(root, ".seed"), String(beginning?.seed ?? NOTHING));
      root.toggleAttribute("data-set", beginning !== undefined);
      if (beginning) setHands(root, beginning.time);
    });
    events.follow("labPlan", (plan) => {
      const isUnproven = plan && !plan.route.isOptimal;
      const game = isUnproven ? "The best game found" : "A perfect game then";
      setText(one(root, ".claim"), `${game} takes`);
      setText(one(root, ".cost"), plan ? duration(plan.route.cost) : NOTHING);
    });
  },
};
