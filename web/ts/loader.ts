// Fetches an exhibit's parts, relative to this script and once for the whole page.

import type * as Machine from "#machine";
import type { Extra } from "./extra.ts";
import { fetchOk } from "./files.ts";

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

function fetchOwn(path: string): Promise<Response> {
  return fetchOk(near(path));
}

async function fetchBytes(path: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchOwn(path)).arrayBuffer());
}

export function importOwn<T>(path: string): Promise<T> {
  return import(near(path).href);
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

async function loadMachine(name: string): Promise<typeof Machine> {
  // Compiled from bytes, which works whatever type the server gives to .wasm.
  const [machine, bytes] = await Promise.all([
    importOwn<typeof Machine>(`machines/${name}.js`),
    fetchBytes(`machines/${name}.wasm`),
  ]);
  await machine.default({ module_or_path: bytes }).catch((): never => {
    throw new Error(
      "WebAssembly would not start: update the browser, or add 'wasm-unsafe-eval' to this page's script-src",
    );
  });
  return machine;
}

export function loadStyles(name: string): Promise<CSSStyleSheet> {
  // A constructed sheet applies even where a page's policy forbids inline styles.
  return once(sheets, name, async () =>
    new CSSStyleSheet().replace(await (await fetchOwn(`styles/${name}.css`)).text()),
  );
}

export async function loadParts(name: string): Promise<Parts> {
  if (!/^[a-z0-9-]+$/.test(name)) {
    throw new Error('there is no such exhibit: give the element a name, such as name="mouse"');
  }
  const description: Description = await (await fetchOwn(`exhibits/${name}/exhibit.json`)).json();
  const [machine, styles, tapes, extras] = await Promise.all([
    once(machines, description.module, loadMachine),
    loadStyles(description.look),
    Promise.all(description.settings.tapes.map((tape) => fetchBytes(`tapes/${tape}`))),
    Promise.all(description.extras.map((extra) => importOwn<Extra>(`extras/${extra}.js`))),
  ]);
  return { ...description, machine, styles, tapes, extras };
}
