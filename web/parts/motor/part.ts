// The floppy drive's motor on a timeline: spinning up, reading, idling and off.

import type { Agi, DriveHistory, DriveSpell } from "#agi";
import { one, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { CHART, drawChart, SECOND, type Span } from "./chart.ts";

type Activity = DriveSpell["activity"] | "off";

const USUAL_SECONDS = 20;

const NAMES: [Activity, string][] = [
  ["spinning-up", "Spinning up"],
  ["reading", "Reading"],
  ["idling", "Idling"],
  ["off", "Off"],
  ["drawing", "Drawing"],
];

function subjectOf({ kind, number }: DriveSpell): string {
  return kind === "save" ? "a saved game" : `${kind} ${number}`;
}

function describeNow({ now, spells }: DriveHistory, isFitted: boolean): string {
  const spell = spells.find(({ end }) => end > now);
  if (!spell) return isFitted ? "The motor is off" : "No floppy disk is in use";
  switch (spell.activity) {
    case "spinning-up":
      return "The motor is spinning up";
    case "reading":
      return `Reading ${spell.kind ? subjectOf(spell) : "the disk"}`;
    case "idling":
      return `Idling, for ${((spell.end - now) / SECOND).toFixed(1)} s more`;
    case "drawing":
      return "Drawing the picture";
  }
}

/** How much of the chart each takes up, in microseconds. */
function totalsOf(
  { now, knownFrom, spells }: DriveHistory,
  span: Span,
): Record<Activity, number> {
  const from = Math.max(span.start, knownFrom);
  const totals = {
    "spinning-up": 0,
    reading: 0,
    idling: 0,
    drawing: 0,
    off: now - from,
  };
  for (const { activity, start, end } of spells) {
    const time = Math.max(0, Math.min(end, now) - Math.max(start, from));
    totals[activity] += time;
    // The computer draws, whatever the motor is doing.
    if (activity !== "drawing") totals.off -= time;
  }
  return totals;
}

export const part: Part<Agi, Attributes<"seconds">> = {
  isLive: true,
  markup: () => html`
    <div class="motor">
      <p class="doing" part="caption"></p>
      ${CHART}
      <p class="axis">Minutes and seconds since the game began</p>
      <dl part="key">
        ${NAMES.map(([activity, name]) => html`<div data-activity="${activity}"><dt>${name}</dt><dd></dd></div>`)}
      </dl>
    </div>`,

  connect(root, { hardware: agi, events }, { attributes }) {
    const bounds = { least: 2, most: 600 };
    const seconds = wholeNumber("seconds", attributes.seconds, bounds);
    const length = (seconds ?? USUAL_SECONDS) * SECOND;

    events.draw(root, () => {
      const history = agi.driveHistory(length);
      const span = { start: Math.max(0, history.now - length), length };
      drawChart(one(root, ".chart"), history, span);
      const { hasFloppy } = agi.condition();
      setText(one(root, ".doing"), describeNow(history, hasFloppy));
      const totals = totalsOf(history, span);
      for (const [activity] of NAMES) {
        const total = `${(totals[activity] / SECOND).toFixed(1)} s`;
        setText(one(root, `[data-activity=${activity}] dd`), total);
      }
    });
  },
};
