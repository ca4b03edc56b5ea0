// What the parts around an AGI game share.

import type { Agi } from "#agi";
import type * as Unpacker from "#unpacker";
import { html, type Markup } from "../../common/html.ts";
import { once } from "../../common/once.ts";
import { loadWasm } from "../../common/scripts.ts";
import type { Machine } from "../../element/machine.ts";

declare module "../../element/events.ts" {
  interface MachineEvents {
    /** A game has saved. These words say how safe that is. */
    saved: string;
  }
}

/** The module that packs a zip, a folder or disks into a game. It is fetched when one is brought. */
export const loadUnpacker = once(() => loadWasm<typeof Unpacker>("unpacker"));

/** A button that presses one of the game's keys. */
export function keyButton(name: string, label: string): Markup {
  return html`<button data-command="key ${name}">${label}</button>`;
}

/** Calls `show` after each file, with whether the game is other than the one that was there at first. */
export function followBrought(
  { hardware, events }: Machine<Agi>,
  show: (isBrought: boolean) => void,
): void {
  const ours = hardware.gameId();
  events.on("loaded", () => show(hardware.gameId() !== ours));
}
