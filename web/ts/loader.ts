// Fetches an exhibit's parts, relative to this script and once for the whole page.

import type * as Machine from "#machine";
import type { Extra } from "./extra.ts";
import { damaged } from "./failure.ts";
import { fetchBytes, fetchJson, fetchOk } from "./files.ts";
import { importScript, startWasm } from "./scripts.ts";

/** What the build makes of a manifest. */
interface Description {
  title: string;
  module: string;
  /** The name of its style sheet. */
  look: string;
  markup: string;
  extras: string[];
  sources: string[];
  settings: Machine.Settings;
  /** Of the tapes that the settings name. */
  lengths: number[];
}

export interface Parts extends Omit<Description, "extras"> {
  extras: Extra[];
  machine: typeof Machine;
  styles: CSSStyleSheet;
  tapes: Uint8Array[];
}

const machines = new Map<string, Promise<typeof Machine>>();
const sheets = new Map<string, Promise<CSSStyleSheet>>();

declare global {
  /** Where a bundler has put each file, if one has. */
  var afterglowFiles: Record<string, URL> | undefined;
}

export function near(path: string): URL {
  return globalThis.afterglowFiles?.[path] ?? new URL(path, import.meta.url);
}

export function importOwn<T>(path: string): Promise<T> {
  return importScript(near(path));
}

/** A failure is forgotten, so that it can be tried again. */
function once<T>(
  loaded: Map<string, Promise<T>>,
  name: string,
  load: (name: string) => Promise<T>,
): Promise<T> {
  const value = loaded.get(name) ?? load(name);
  loaded.set(name, value);
  value.catch(() => loaded.delete(name));
  return value;
}

function loadMachine(name: string): Promise<typeof Machine> {
  return startWasm(
    importOwn<typeof Machine>(`machines/${name}.js`),
    near(`machines/${name}.wasm`),
  );
}

/** A zip's game, ready packed. Its stream has a checksum. */
async function loadGame(name: string): Promise<Uint8Array> {
  const url = near(`tapes/${name.replace(".zip", ".game")}`);
  const stream = (await fetchOk(url)).body?.pipeThrough(
    new DecompressionStream("deflate"),
  );
  const game = await new Response(stream)
    .arrayBuffer()
    .catch(() => Promise.reject(damaged(url)));
  return new Uint8Array(game);
}

/** Nothing in a paper tape shows that its end is missing, so its length is checked. */
async function loadTape(name: string, length?: number): Promise<Uint8Array> {
  if (name.endsWith(".zip")) return loadGame(name);
  const url = near(`tapes/${name}`);
  const lines = await fetchBytes(url);
  if (lines.length !== length) throw damaged(url);
  return lines;
}

export function loadStyles(name: string): Promise<CSSStyleSheet> {
  // A constructed sheet applies even where a page's policy forbids inline styles.
  return once(sheets, name, async () =>
    new CSSStyleSheet().replace(
      await (await fetchOk(near(`styles/${name}.css`))).text(),
    ),
  );
}

export async function loadParts(
  name: string,
  element: Element,
): Promise<Parts> {
  const url = near(`exhibits/${encodeURIComponent(name)}/exhibit.json`);
  const description = await fetchJson<Description>(url);
  const { settings, lengths } = description;
  if (element.hasAttribute("sound")) description.extras.push("sound");
  const [machine, styles, tapes, extras] = await Promise.all([
    once(machines, description.module, loadMachine),
    loadStyles(description.look),
    Promise.all(
      settings.tapes.map((tape, index) => loadTape(tape, lengths[index])),
    ),
    Promise.all(
      description.extras.map((extra) => importOwn<Extra>(`extras/${extra}.js`)),
    ),
  ]);
  return { ...description, machine, styles, tapes, extras };
}
