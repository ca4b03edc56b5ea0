// The lab's map: the country, where the items land, the route, and the child's place on it.

import type { Leg } from "#lab";
import { one } from "../../common/dom.ts";
import { type Events, isAway } from "../../element/events.ts";
import type { Part } from "../../element/machine.ts";
import type { Progress } from "../shared/lab/events.ts";
import type { LabOptions } from "../shared/lab/options.ts";
import { Atlas } from "./atlas.ts";
import markup from "./markup.html";

function followRoute(atlas: Atlas, events: Events): void {
  let legs: Leg[] = [];
  events.follow("labRoute", (drawing) => {
    legs = drawing.legs;
    const wholeWalk = legs.flatMap((leg) => leg.walk);
    atlas.scatter(drawing.starts);
    atlas.trace("casing", wholeWalk);
    atlas.trace("line", wholeWalk);
    atlas.trace("leg", []);
    atlas.trace("annealed", []);
  });
  events.follow("labStep", (step) =>
    atlas.trace("leg", legs[step]?.walk ?? []),
  );
  events.on("labAnnealing", ({ round, rounds, stops }) => {
    atlas.trace("annealed", round < rounds ? stops : []);
  });
}

/** In a race, a ring shows where the autopilot would be. */
function followChild(atlas: Atlas, events: Events): void {
  let isRacing = false;
  events.follow("labRacing", (isOn) => {
    isRacing = isOn;
  });
  let latest: Progress | undefined;
  function show(): void {
    if (isAway(atlas.root)) return;
    atlas.mark("child", latest?.child);
    atlas.mark("ghost", isRacing ? latest?.autopilot.at : undefined);
  }

  events.follow("labProgress", (progress) => {
    latest = progress;
    show();
  });
  events.on("sight", show);
}

export const part: Part<unknown, LabOptions> = {
  markup,

  connect(root, { events }, { lab }) {
    events.follow("labLayers", ({ arrows, route }) => {
      one(root, ".arrows").toggleAttribute("hidden", !arrows);
      one(root, ".route").toggleAttribute("hidden", !route);
    });
    events.follow("labOpened", (country) => {
      const atlas = new Atlas(root, country, lab.columns);
      followRoute(atlas, events);
      followChild(atlas, events);
    });
  },
};
