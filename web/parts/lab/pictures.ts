// The rooms' pictures, for the map. The interpreter paints them, so they cost nothing to fetch.

import type * as AgiModule from "#agi";
import type { Bitmap, Country } from "#lab";
import { inTurns, nextTurn } from "../../common/turns.ts";
import type { Machine } from "../../element/machine.ts";

const SETTINGS = {
  model: "agi",
  tapes: ["game"],
  boot: "mount game",
  speed: 1,
  places: [],
  symbols: [],
};
const PICTURE_WIDTH = 160;
const EVERY_STROKE = 0xffff_ffff;

/** By the room's number. It takes a machine of its own, since a link may have put another game in the visitor's. */
export async function paintRooms(
  { module, ended }: Machine,
  game: Uint8Array,
  { rooms }: Country,
): Promise<Map<number, Bitmap>> {
  const { switchOn } = module as unknown as typeof AgiModule;
  const painter = switchOn(SETTINGS, [game], () => {});
  const pictures = new Map<number, Bitmap>();

  function* paintEach(): Generator<void> {
    for (const { number } of rooms) {
      const { pixels } = painter.sketch([number], EVERY_STROKE);
      pictures.set(number, { width: PICTURE_WIDTH, pixels });
      yield;
    }
  }

  try {
    await nextTurn();
    await inTurns(paintEach(), ended);
    ended.throwIfAborted();
  } finally {
    painter.free();
  }
  return pictures;
}
