// What a tool gets besides the machine, and what each tool gives back.

import type { Work } from "../store/work.ts";
import type { Machine } from "./machine.ts";

/** The element's shadow tree: the room, and the tools' panels beside it. */
export interface Desk {
  /** Panels are added to this. */
  readonly element: HTMLElement;
  /** Holds the exhibit's parts. */
  readonly room: HTMLElement;
  /** The room, and the frame of each figure that shows a part. */
  stages(): HTMLElement[];
  /** Loads even the parts that cannot be seen, so that a tour can work them. */
  loadAllParts(): Promise<unknown>;
  /** Loads another tool, without showing it. */
  tool<Name extends keyof Tools>(name: Name): Promise<Tools[Name]>;
}

interface Tool {
  /** Shows its panel. */
  open(): unknown;
}

/** What `connect` gives, in each `web/tools/NAME/tool.ts`. */
export interface Tools {
  "time-machine": Tool & {
    /** The present, as a value for the `moment` attribute. */
    moment(): Promise<string>;
    /** Opens a moment, from a link or a file. */
    visit(moment: string | Uint8Array): Promise<void>;
  };
  workbench: Tool & {
    /** Runs the source that is inside the tag. */
    runOwn(): Promise<void>;
    openKept(work: Work): void;
  };
  tour: Tool;
  embed: Tool;
}

/** A tool's script, or the keeper's. The build adds its folder's `style.css`. */
export interface ToolScript<Connected> {
  style: string;
  connect(machine: Machine, desk: Desk): Connected | Promise<Connected>;
}
