// What passes between the element and the visit that it opens.

import type * as HostModule from "#host";
import type { Description } from "./description.ts";
import type { Exhibit, Part } from "./machine.ts";

/** `parts/NAME.js`. The build adds the folder's `style.css` to its `part.ts`. */
export interface PartScript {
  part: Part;
  style: string;
}

/** Imports one of the museum's scripts, by its path there, once for the whole page. */
export type LoadScript = <Script>(path: string) => Promise<Script>;

/** All that an exhibit needs for its first picture. */
export interface Essentials {
  name: string;
  description: Description;
  module: typeof HostModule;
  /** The text of the style sheet that lays out its room. */
  look: string;
  /** In the order of `settings.tapes`. */
  tapes: Uint8Array[];
  screen: PartScript;
  // `afterglow.js` has these two already, so the scripts that follow it carry no copies.
  loadScript: LoadScript;
  showProblem: Exhibit["showProblem"];
}

/** Where an exhibit stood when its element left the page, so that it can go on if that returns. */
export interface Suspension {
  recording: Uint8Array;
  notes: Record<string, unknown>;
  standing: HostModule.Standing;
  symbolMoves: HostModule.SymbolMove[];
}
