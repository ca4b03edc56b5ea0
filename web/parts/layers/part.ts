// An AGI room as a toy theatre: a slider lifts it apart, into a sheet for each depth.

import type { Agi } from "#agi";
import { all, one, setProperty, setText } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Attributes, Part } from "../../element/machine.ts";
import { DEPTH_CAPTION, DEPTHS, describeDepth } from "../shared/agi/depths.ts";
import {
  CANVAS,
  connectWalking,
  FARTHEST,
  followRoom,
  walkingPlace,
} from "../shared/agi/room.ts";
import { wholeNumber } from "../shared/whole-number.ts";
import { Sheets } from "./sheets.ts";

const FULLY_LIFTED = 100;

const SHEETS = html`${DEPTHS.map(
  (depth) =>
    html`<div class="sheet" part="sheet">${CANVAS}<b aria-hidden="true">${depth}</b></div>`,
)}`;

export const part: Part<Agi, Attributes<"at">> = {
  isLive: true,
  markup: ({ attributes }) => html`
    <div class="room-figure layers">
      ${walkingPlace("The room, as a sheet for each depth", SHEETS)}
      <input type="range" part="slider" aria-label="How far apart the sheets are lifted"
        value="${wholeNumber("at", attributes.at, { least: 0, most: FULLY_LIFTED }) ?? FULLY_LIFTED}">
      ${DEPTH_CAPTION}
    </div>`,

  connect(root, machine) {
    const agi = machine.hardware;
    const picture = one(root, ".picture");
    const slider = one<HTMLInputElement>(root, "[type=range]");
    const frames = all(root, ".sheet");
    const sheets = new Sheets(all(root, "canvas"));

    for (const [step, frame] of frames.entries())
      setProperty(frame, "--nearness", step / (frames.length - 1));
    const lift = (): void =>
      setProperty(picture, "--lift", slider.valueAsNumber / FULLY_LIFTED);
    slider.addEventListener("input", lift);
    lift();

    // The ground that is walked on lies on the farthest sheet.
    connectWalking(picture, one(root, "canvas"), machine);
    followRoom(root, machine, ({ ego }) => {
      sheets.show(agi.scenery(), agi.objects());
      for (const [step, frame] of frames.entries()) {
        const depth = FARTHEST + step;
        frame.toggleAttribute("data-empty", sheets.isEmpty(depth));
        frame.toggleAttribute("data-player", depth === ego?.depth);
      }
      setText(one(root, ".caption span"), describeDepth(ego));
    });
  },
};
