// The lab's form: when the game begins, as a time of day or a seed, and what the map shows of it.

import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Events } from "../../element/events.ts";
import type { Part } from "../../element/machine.ts";
import { enableWhenOpened } from "../shared/lab/controls.ts";
import type { LabOptions } from "../shared/lab/options.ts";

/** Such as “15:40:18.02”. */
function timeOfDay(date: Date): string {
  const clock = date.toTimeString().slice(0, "hh:mm:ss".length);
  const hundredths = Math.floor(date.getMilliseconds() / 10);
  return `${clock}.${String(hundredths).padStart(2, "0")}`;
}

function connectBeginning(form: HTMLElement, events: Events): void {
  const time = one<HTMLInputElement>(form, "[name=time]");
  const seed = one<HTMLInputElement>(form, "[name=seed]");
  const showTime = (): void =>
    events.emit("labRequest", { do: "show-time", time: time.value });
  const showSeed = (): void =>
    events.emit("labRequest", { do: "show-seed", seed: seed.value });

  let showLastEdited = showTime;
  time.addEventListener("input", () => {
    showLastEdited = showTime;
  });
  seed.addEventListener("input", () => {
    showLastEdited = showSeed;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showLastEdited();
  });
  one(form, "[name=now]").addEventListener("click", () => {
    time.value = timeOfDay(new Date());
    showTime();
  });
  one(form, "[name=published]").addEventListener("click", () => {
    events.emit("labRequest", { do: "show-published" });
  });

  events.follow("labBeginning", (beginning) => {
    time.value = beginning?.time ?? "";
    time.title = beginning
      ? `The same seed comes at ${beginning.times.join(", ")}`
      : "";
    seed.value = String(beginning?.seed ?? "");
  });
}

function connectLayers(layers: HTMLElement, events: Events): void {
  const arrows = one<HTMLInputElement>(layers, "[name=arrows]");
  const route = one<HTMLInputElement>(layers, "[name=route]");
  layers.addEventListener("input", () => {
    events.emit("labLayers", { arrows: arrows.checked, route: route.checked });
  });
  // Another of these forms may have changed them.
  events.follow("labLayers", (shown) => {
    arrows.checked = shown.arrows;
    route.checked = shown.route;
  });
}

export const part: Part<unknown, LabOptions> = {
  markup: ({ lab }) => html`
    <form class="lab lab-moment choices">
      <label>Begin at <input type="text" name="time" value="${lab.time}" size="11" autocomplete="off" spellcheck="false"></label>
      <label>seed <input type="text" name="seed" size="5" inputmode="numeric" autocomplete="off"></label>
      <button disabled>Scatter</button>
      <button type="button" name="now" disabled>Now</button>
      <button type="button" name="published" disabled>The published run</button>
      <span class="map-layers">
        <label class="option"><input type="checkbox" name="arrows" checked>Arrows</label>
        <label class="option"><input type="checkbox" name="route" checked>Route</label>
      </span>
    </form>`,

  connect(root, { events }) {
    enableWhenOpened(root, events);
    connectBeginning(root, events);
    connectLayers(one(root, ".map-layers"), events);
  },
};
