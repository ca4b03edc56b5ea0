// Fetches what a description names: first all that the first picture needs, and later the rest.

import type * as GlimpseModule from "#glimpse";
import type * as HostModule from "#host";
import { inMuseum } from "../common/address.ts";
import { once, onceEach } from "../common/once.ts";
import { nextTurn } from "../common/turns.ts";
import { loadWasmBy } from "../common/wasm.ts";
import { loneScreenOf } from "./alone.ts";
import { type Description, folderOf, type Rest } from "./description.ts";
import type { Desk } from "./desk.ts";
import type { Courier, Essentials, PartScript } from "./essentials.ts";
import type * as Furnishing from "./furnishing.ts";
import type * as Glimpsing from "./glimpse.ts";
import type { Machine } from "./machine.ts";
import { beginsAtDoorway } from "./room.ts";
import { furnish, sheetOf } from "./sheets.ts";

/** What is needed of `<afterglow-exhibit>`. */
type Owner = HTMLElement & { paused: boolean };

/** There is one for the whole page, so that exhibits share their modules and looks. */
class Supplies {
  readonly #loadModule = onceEach((name) =>
    loadWasmBy<typeof HostModule>(this.courier, name),
  );
  readonly #loadStyle = onceEach(async (name) => {
    const response = await this.courier.fetchOk(inMuseum(`looks/${name}.css`));
    return response.text();
  });
  readonly #loadLook = onceEach(async (name) =>
    sheetOf(await this.#loadStyle(name)),
  );
  /** The same sheet, once it also has what no first picture up close needs. */
  readonly #loadWholeLook = onceEach(async (name) => {
    const [look, ...styles] = await Promise.all([
      this.#loadLook(name),
      this.#loadStyle(name),
      this.#loadStyle(`later/${name}`),
    ]);
    look.replaceSync(styles.join(""));
    return look;
  });

  readonly #loadGlimpse = once(() =>
    loadWasmBy<typeof GlimpseModule>(this.courier, "glimpse"),
  );
  /** The modules that some exhibit has asked for. Only the first to ask has a glimpse. */
  readonly #begun = new Set<string>();

  constructor(readonly courier: Courier) {}

  async loadEssentials(
    name: string,
    description: Description,
    element: Owner,
  ): Promise<Essentials> {
    const { loadScript, showProblem } = this.courier;
    const { settings, boot_tapes, room } = description;
    const bootTapes = this.#loadTapes(
      description,
      settings.tapes.slice(0, boot_tapes),
    );
    const isFirst = !this.#begun.has(description.module);
    this.#begun.add(description.module);
    const place = isFirst && description.has_glimpse && loneScreenOf(element);
    // The whole machine does as well without one, and says what has failed.
    const endGlimpse = place
      ? await this.#glimpse(name, description, bootTapes, element, place).catch(
          () => undefined,
        )
      : undefined;

    const loadLook = beginsAtDoorway(element)
      ? this.#loadWholeLook
      : this.#loadLook;
    let essentials: Essentials | undefined;
    try {
      const [module, look, tapes, screen] = await Promise.all([
        this.#loadModule(description.module),
        loadLook(description.look),
        bootTapes,
        loadScript<PartScript>(
          `parts/${folderOf(description, room.screen)}.js`,
        ),
      ]);
      // Exhibits that have waited for one module would otherwise all boot in one task.
      await nextTurn();
      essentials = {
        name,
        description,
        module,
        look,
        hardware: module.switchOn(settings, tapes, (event) =>
          essentials?.hear?.(event),
        ),
        screen,
        complete: (machine, desk) => this.#complete(machine, desk),
        loadScript,
        showProblem,
      };
      await nextTurn();
      return essentials;
    } finally {
      const headStart = endGlimpse?.();
      if (essentials) essentials.headStart = headStart;
    }
  }

  /** Settles once the screen in `place` is moving. Gives the function that ends that. */
  async #glimpse(
    name: string,
    { settings }: Description,
    bootTapes: Promise<Uint8Array[]>,
    element: Owner,
    place: Element,
  ): Promise<(() => number) | undefined> {
    const [tapes, { Glimpse }, script, opening] = await Promise.all([
      bootTapes,
      this.#loadGlimpse(),
      this.courier.loadScript<typeof Glimpsing>("element/glimpse.js"),
      this.courier.fetchOk(inMuseum(`exhibits/${name}/opening.afterglow`)),
    ]);
    const recording = new Uint8Array(await opening.arrayBuffer());
    const desk = place.shadowRoot?.querySelector<HTMLElement>(".desk");
    const glimpse =
      desk && Glimpse.open(recording, tapes, settings.hold_ms ?? 0);
    return glimpse
      ? script.show(glimpse, desk, settings.speed, element)
      : undefined;
  }

  async #complete(machine: Machine, desk: Desk): Promise<void> {
    const { exhibit, host, ended } = machine;
    const { name, description } = exhibit;
    const url = inMuseum(`exhibits/${encodeURIComponent(name)}/rest.json`);
    const names = description.settings.tapes.slice(description.boot_tapes);
    const [{ keys, symbols }, tapes, furnishing] = await Promise.all([
      this.courier.fetchJson<Rest>(url),
      this.#loadTapes(description, names),
      this.courier.loadScript<typeof Furnishing>("element/furnishing.js"),
      this.#loadWholeLook(description.look),
    ]);
    if (ended.aborted) return;
    furnish(furnishing.style);
    furnishing.attendNotices(machine, desk);
    Object.assign(description, keys);
    description.settings.symbols = symbols;
    for (const [index, tape] of names.entries())
      host.publish(tape, tapes[index] as Uint8Array);
    if (symbols.length > 0) host.publishSymbols(symbols);
  }

  #loadTapes(
    { settings, lengths }: Description,
    names: string[],
  ): Promise<Uint8Array[]> {
    const load = (name: string): Promise<Uint8Array> =>
      name.endsWith(".zip")
        ? this.#loadGame(name)
        : this.#loadTape(name, lengths[settings.tapes.indexOf(name)]);
    return Promise.all(names.map(load));
  }

  /** Nothing in a paper tape shows that its end is missing, so its length is checked. */
  async #loadTape(name: string, length?: number): Promise<Uint8Array> {
    const url = inMuseum(`tapes/${name}`);
    const response = await this.courier.fetchOk(url);
    const lines = new Uint8Array(await response.arrayBuffer());
    if (lines.length !== length) throw this.courier.damaged(url);
    return lines;
  }

  /** A zip's game, ready packed. Its stream has a checksum. */
  async #loadGame(name: string): Promise<Uint8Array> {
    const url = inMuseum(`tapes/${name.replace(".zip", ".game")}`);
    const { body } = await this.courier.fetchOk(url);
    const stream = body?.pipeThrough(new DecompressionStream("deflate"));
    try {
      return new Uint8Array(await new Response(stream).arrayBuffer());
    } catch {
      throw this.courier.damaged(url);
    }
  }
}

let supplies: Supplies | undefined;

/** All that an exhibit needs for its first picture, and nothing else. */
export function loadEssentials(
  courier: Courier,
  name: string,
  description: Description,
  element: Owner,
): Promise<Essentials> {
  supplies ??= new Supplies(courier);
  return supplies.loadEssentials(name, description, element);
}
