// Builds the figure that a frame's address describes. Anyone can write such an address, so nothing
// in it becomes markup, an attribute that no part has, or a press of just any button.

import { inMuseum } from "../../common/address.ts";
import { fetchJson } from "../../common/fetching.ts";
import { sentence } from "../../common/words.ts";
import type { Description, Rest } from "../../element/description.ts";
import { checkAttribute, checkPresses } from "../../tools/embed/limits.ts";
import { Manual, SCREEN } from "../../tools/embed/manual.ts";

const ID = "exhibit";
const MOST_PARTS = 20;

/** The element that shows each part, by the part's name. */
type Tags = Map<string, HTMLElement>;

function showParts(exhibit: HTMLElement, show: string | null): Tags {
  const names = new Set(show?.toLowerCase().match(/[^\s,]+/g));
  if (names.size === 0) return new Map([[SCREEN, exhibit]]);
  if (names.size > MOST_PARTS)
    throw new Error(`a frame shows at most ${MOST_PARTS} parts: name fewer`);

  exhibit.id = ID;
  exhibit.setAttribute("console", "hidden");
  const theme = exhibit.getAttribute("theme");
  const tags: Tags = new Map();
  for (const name of names) {
    const tag = document.createElement("afterglow-part");
    tag.setAttribute("for", ID);
    tag.setAttribute("show", name);
    if (theme) tag.setAttribute("theme", theme);
    tags.set(name, tag);
  }
  return tags;
}

/** Each setting such as `tac.bits`. */
async function setAttributes(
  tags: Tags,
  settings: URLSearchParams,
  description: Description,
): Promise<void> {
  const wanted = [...settings].filter(([key]) => key.includes("."));
  if (wanted.length === 0) return;
  const manual = await Manual.open(description);
  for (const [key, value] of wanted) {
    const [part = "", name = ""] = key.split(".");
    const tag = tags.get(part);
    // Sites add keys of their own to addresses.
    if (!tag) continue;
    const known = Object.keys(manual.attributesOf(part));
    if (!known.includes(name)) {
      const cure =
        known.length > 0 ? `give ${known.join(" or ")}` : "it has none";
      throw new Error(`the part ${part} has no attribute “${name}”: ${cure}`);
    }
    checkAttribute(name);
    tag.setAttribute(name, value);
  }
}

/** With the rest of it, which has some of the buttons. */
async function describe(exhibit: HTMLElement): Promise<Description> {
  const folder = `exhibits/${exhibit.getAttribute("name")}`;
  const [description, { keys }] = await Promise.all([
    fetchJson<Description>(inMuseum(`${folder}/exhibit.json`)),
    fetchJson<Rest>(inMuseum(`${folder}/rest.json`)),
  ]);
  return { ...description, ...keys };
}

/** The page around the frame may press no more than an address may. */
export async function checkCommand(
  exhibit: HTMLElement,
  line: string,
): Promise<void> {
  checkPresses(line, await describe(exhibit));
}

function addSource(exhibit: HTMLElement, source: string | null): void {
  if (!source) return;
  const listing = exhibit.appendChild(document.createElement("pre"));
  listing.textContent = source;
}

function say(main: HTMLElement, problem: unknown): void {
  const words = document.createElement("p");
  words.role = "alert";
  words.textContent = sentence(problem);
  main.querySelector("h1")?.after(words);
}

/** `exhibit` is out of the page meanwhile. What is wrong is said above whatever could be built. */
export async function buildFigure(
  main: HTMLElement,
  exhibit: HTMLElement,
  settings: URLSearchParams,
): Promise<void> {
  let tags: Tags = new Map();
  try {
    addSource(exhibit, settings.get("source"));
    tags = showParts(exhibit, settings.get("show"));
    const description = await describe(exhibit);
    await setAttributes(tags, settings, description);
    const script = settings.get("script");
    if (script) {
      checkPresses(script, description);
      exhibit.setAttribute("script", script);
    }
  } catch (problem) {
    say(main, problem);
  }
  main.append(exhibit, ...tags.values());
}
