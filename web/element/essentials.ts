// What passes between the element and the visit that it opens.

import type * as HostModule from "#host";
import type { damaged } from "../common/failure.ts";
import type { fetchJson } from "../common/fetching.ts";
import type { Fetcher } from "../common/wasm.ts";
import type { Description } from "./description.ts";
import type { Desk } from "./desk.ts";
import type { Machine, Part } from "./machine.ts";
import type { showProblem } from "./problem.ts";

/** `parts/NAME.js`. The build adds the folder's `style.css` to its `part.ts`. */
export interface PartScript {
  part: Part;
  style: string;
}

/** Imports one of the museum's scripts, by its path there, once for the whole page. */
export type LoadScript = <Script>(path: string) => Promise<Script>;

/** `afterglow.js` has these already, so the scripts that follow it carry no copies. */
export interface Courier extends Fetcher {
  fetchJson: typeof fetchJson;
  damaged: typeof damaged;
  showProblem: typeof showProblem;
}

/** All that an exhibit needs for its first picture. */
export interface Essentials {
  name: string;
  description: Description;
  module: typeof HostModule;
  /** The style sheet that lays out its room. */
  look: CSSStyleSheet;
  /** Switched on, and past its opening commands. */
  hardware: ReturnType<typeof HostModule.switchOn>;
  /** The visit sets this. The machine says nothing until it is next used. */
  hear?(event: HostModule.HostEvent): void;
  screen: PartScript;
  /** The emulated seconds for which a glimpse of it has already been shown. */
  headStart?: number;
  /** Gives its machine the rest of the description, symbols, tapes and styles. */
  complete(machine: Machine, desk: Desk): Promise<void>;
  loadScript: LoadScript;
  showProblem: typeof showProblem;
}

/** Where an exhibit stood when its element left the page, so that it can go on if that returns. */
export interface Suspension {
  recording: Uint8Array;
  notes: Record<string, unknown>;
  standing: HostModule.Standing;
  symbolMoves: HostModule.SymbolMove[];
}
