// Fetches all that an exhibit needs for its first picture, and nothing else.

import type * as HostModule from "#host";
import { inMuseum } from "../common/address.ts";
import { damaged } from "../common/failure.ts";
import { fetchBytes, fetchJson, fetchOk } from "../common/fetching.ts";
import { onceEach } from "../common/once.ts";
import { importScript, loadWasm } from "../common/scripts.ts";
import { type Description, folderOf } from "./description.ts";
import type { Essentials, LoadScript, PartScript } from "./essentials.ts";
import { showProblem } from "./problem.ts";

// Each is fetched once for the whole page, however many exhibits use it.
const loadModule = onceEach((name) => loadWasm<typeof HostModule>(name));
const loadLook = onceEach(async (name) => {
  const response = await fetchOk(inMuseum(`looks/${name}.css`));
  return response.text();
});
export const loadScript = onceEach(importScript) as LoadScript;

/** A zip's game, ready packed. Its stream has a checksum. */
async function loadGame(name: string): Promise<Uint8Array> {
  const url = inMuseum(`tapes/${name.replace(".zip", ".game")}`);
  const response = await fetchOk(url);
  const stream = response.body?.pipeThrough(new DecompressionStream("deflate"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw damaged(url);
  }
}

/** Nothing in a paper tape shows that its end is missing, so its length is checked. */
async function loadTape(name: string, length?: number): Promise<Uint8Array> {
  if (name.endsWith(".zip")) return loadGame(name);
  const url = inMuseum(`tapes/${name}`);
  const lines = await fetchBytes(url);
  if (lines.length !== length) throw damaged(url);
  return lines;
}

export async function loadEssentials(name: string): Promise<Essentials> {
  const url = inMuseum(`exhibits/${encodeURIComponent(name)}/exhibit.json`);
  const description = await fetchJson<Description>(url);
  const { settings, lengths, room } = description;
  const [module, look, tapes, screen] = await Promise.all([
    loadModule(description.module),
    loadLook(description.look),
    Promise.all(
      settings.tapes.map((tape, index) => loadTape(tape, lengths[index])),
    ),
    loadScript<PartScript>(`parts/${folderOf(description, room.screen)}.js`),
  ]);
  return {
    name,
    description,
    module,
    look,
    tapes,
    screen,
    loadScript,
    showProblem,
  };
}
