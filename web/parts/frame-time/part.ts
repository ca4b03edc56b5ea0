// Where a frame's time goes: one bar, and under it each routine's piece of that bar.

import type { Computer } from "#computer";
import { all, one, setProperty, setText } from "../../common/dom.ts";
import { html, type Markup, range } from "../../common/html.ts";
import { sentence } from "../../common/words.ts";
import type { Attributes, Machine, Part } from "../../element/machine.ts";
import {
  counted,
  framesASecond,
  keepMeasuring,
  type Module,
  pointsInWords,
} from "../shared/timing/measuring.ts";
import { groupsIn, type Timing, timingNow } from "../shared/timing/program.ts";
import { type Measurement, measure, type Plan, type Share } from "./shares.ts";

interface Options extends Attributes<"frame" | "routines" | "full"> {
  timing?: Timing;
}

/** Of routines that are found, and of those that are named. */
const USUAL_ROWS = 4;
const MOST_ROWS = 12;

/** How many routines it has room for. This never changes, so nor does its height. */
function roomIn({ attributes, timing }: Options): number {
  const named = attributes.routines ?? timing?.routines;
  const count =
    named === undefined ? USUAL_ROWS : groupsIn(named, "routines").length;
  if (count <= MOST_ROWS) return count;
  throw new Error(
    `${count} routines are too many to show: name ${MOST_ROWS} at most, or put several under one name`,
  );
}

/** The microseconds that the bar's whole width stands for, at the least. */
function fullIn({ attributes: { full } }: Options): number {
  if (full === undefined) return 0;
  if (Number(full) > 0 && Number.isFinite(Number(full))) return Number(full);
  throw new Error(
    `full="${full}" is no time: write microseconds, such as 60000`,
  );
}

function planFor(options: Options, timing?: Timing): Plan {
  const routines = options.attributes.routines ?? timing?.routines;
  return {
    frame: options.attributes.frame ?? timing?.frame,
    groups: routines ? groupsIn(routines, "routines") : undefined,
    room: roomIn(options),
    isExhibitsOwn: timing !== undefined,
  };
}

async function measureRunning(
  machine: Machine<Computer>,
  module: Module,
  options: Options,
): Promise<Measurement | undefined> {
  const timing = timingNow(machine, options.timing);
  const known =
    timing && (await measure(machine, module, planFor(options, timing)));
  // The exhibit's own program may be in memory still, while another runs.
  if (known && known.frame.routines.length > 0) return known;
  return (await measure(machine, module, planFor(options))) ?? known;
}

function markup(options: Options): Markup {
  const rows = range(roomIn(options) + 1);
  return html`
    <div class="frame-time" role="group" aria-label="Where a frame's time goes">
      <p class="sum" part="sum"><b></b> <span></span></p>
      <div class="whole" part="bar">${rows.map(() => html`<i></i>`)}</div>
      <ul>
        ${rows.map(
          () => html`
          <li part="routine" data-unused>
            <span class="name"></span> <span class="now">now</span>
            <span class="time"></span> <span class="share"></span>
            <i></i>
          </li>`,
        )}
      </ul>
      <p class="excuse">Measuring…</p>
    </div>`;
}

function percentage(time: number, total: number): string {
  const share = (100 * time) / total;
  return share > 0 && share < 1 ? "<1%" : `${Math.round(share)}%`;
}

function showSum(root: HTMLElement, { frame }: Measurement): void {
  const { isFrame, total, flashes } = frame;
  const rate = isFrame
    ? `${framesASecond(total)} frames a second`
    : "No steady picture";
  const span = isFrame
    ? `A frame takes ${counted(total)} µs, and lights`
    : `The last ${counted(total)} µs lit`;
  setText(one(root, ".sum b"), rate);
  setText(one(root, ".sum span"), `${span} ${pointsInWords(flashes)}.`);
}

function showShare(row: HTMLElement, share: Share, total: number): void {
  setText(one(row, ".name"), share.name);
  setText(one(row, ".time"), `${counted(share.time)} µs`);
  setText(one(row, ".share"), percentage(share.time, total));
  row.toggleAttribute("data-present", share.isPresent);
}

function show(root: HTMLElement, measurement: Measurement, full: number): void {
  const { frame, shares, rest } = measurement;
  const scale = Math.max(full, frame.total);
  const pieces = all(root, ".whole i");
  let start = 0;
  for (const [index, row] of all(root, "li").entries()) {
    const share = index === shares.length ? rest : shares[index];
    const length = (share?.time ?? 0) / scale;
    for (const element of [row, pieces[index] as HTMLElement]) {
      setProperty(element, "--start", start);
      setProperty(element, "--length", length);
      element.toggleAttribute("data-rest", share === rest);
      element.toggleAttribute("data-unused", !share);
    }
    if (share) showShare(row, share, frame.total);
    start += length;
  }
  showSum(root, measurement);
  setText(one(root, ".excuse"), "");
}

export const part: Part<Computer, Options> = {
  markup,

  connect(root, machine, options) {
    const full = fullIn(options);
    const excuse = (problem: unknown): void =>
      setText(one(root, ".excuse"), sentence(problem));
    keepMeasuring(
      root,
      machine,
      async (module) => {
        const measurement = await measureRunning(machine, module, options);
        if (measurement) show(root, measurement, full);
        else
          excuse(
            "the program has not drawn a whole frame in the last two seconds",
          );
      },
      excuse,
    );
  },
};
