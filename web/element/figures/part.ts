// <afterglow-part>: one of the room's parts, in a shadow tree of its own.

import figureStyle from "#styles/figure.css";
import { one } from "../../common/dom.ts";
import { partsOf } from "../description.ts";
import type { Exhibit, Machine } from "../machine.ts";
import { hasSource } from "../source.ts";
import { type Binding, required } from "./binding.ts";
import { followPage } from "./page-theme.ts";

/** Stands for the room's screen, whichever part that is. */
const SCREEN = "screen";

function nameOfPart({ description, element }: Exhibit, show: string): string {
  const name = show.toLowerCase();
  if (name === SCREEN) return description.room.screen;
  const names = partsOf(description.room);
  if (hasSource(element, description)) names.push("code");
  if (names.includes(name)) return name;
  throw new Error(
    `the exhibit ${description.title} has no part “${show}”: show one of ${names.sort().join(", ")}`,
  );
}

/** The machine's screens have the pause button, and may be far away or not there at all. */
function offerPlay(frame: HTMLElement, { events, player }: Machine): void {
  const button = frame.appendChild(document.createElement("button"));
  button.className = "play";
  button.part.add("button", "play");
  button.textContent = "Play";
  button.addEventListener("click", () => player.play());
  events.follow("paused", (isPaused) => {
    button.hidden = !isPaused;
  });
}

export async function part({ element, visit, signal }: Binding): Promise<void> {
  const name = nameOfPart(
    visit.machine.exhibit,
    required(element, "show", SCREEN),
  );
  const script = await visit.loadPart(name);
  if (signal.aborted) return;

  const shadow = element.shadowRoot as ShadowRoot;
  const desk = one(shadow, ".desk");
  desk.innerHTML = '<div class="exhibit figure" part="figure"><i></i></div>';
  signal.addEventListener("abort", () => desk.replaceChildren());
  const frame = one(desk, ".figure");
  const mounter = visit.addStage(element, frame, signal);
  mounter.sheets.add(figureStyle);
  followPage(desk, mounter.sheets, mounter.machine);
  try {
    await mounter.mount(one(frame, "i"), name, script, element);
  } catch (problem) {
    frame.remove();
    throw problem;
  }
  if (script.part.isLive) offerPlay(frame, mounter.machine);
}
