// Moves an exhibit through its own time, and into and out of moments.

import type * as Machine from "#machine";
import type { Context } from "../extra.ts";
import type { Moment } from "./moment.ts";

/** Enough to light the phosphor again, in microseconds. */
const LEAD = 5_300_000;
/** A longer visit would take too long to run through, and is kept from a snapshot. */
const LONGEST_RERUN = 30 * 60e6;
/** Going back by less, as a debugger does, loses nothing worth a version of its own. */
const LEAST_REWIND = 1e6;

interface Timeline {
  start: number;
  now: number;
  end: number;
}

/** The note that only the visitor's own moments have. It is not believed of any other. */
interface OwnNote {
  standing?: Machine.Standing;
}

/** Somebody else's; the visitor's own, just as they left it; or their own, from earlier. */
export type Origin = "outside" | "left" | "earlier";

export class Traveller {
  #journey = 0;

  constructor(readonly context: Context) {
    context.root.addEventListener("loaded", () => this.#journey++);
  }

  get timeline(): Timeline {
    const [start = 0, now = 0, end = 0] = this.context.exhibit.timeline();
    return { start, now, end };
  }

  /** A later seek, or a file, calls this one off. Tells whether it arrived. */
  async seek(time: number): Promise<boolean> {
    const { exhibit, root, ended } = this.context;
    const journey = ++this.#journey;
    const { now, end } = this.timeline;
    if (time < now && !exhibit.isReplaying())
      root.dispatchEvent(new Event("leaving"));
    if (time < end - LEAST_REWIND) root.dispatchEvent(new Event("turning"));
    let calls = 0;
    await this.context.persist(
      () => journey !== this.#journey || exhibit.seek(time, calls++ === 0),
    );
    if (!ended.aborted) root.dispatchEvent(new Event("frame"));
    return journey === this.#journey && !ended.aborted;
  }

  #moment(recording: Uint8Array, at: number): Moment {
    const { own: _, ...notes } = this.context.notes;
    return { exhibit: this.context.name, at, notes, recording };
  }

  /** To be watched from its start. */
  run(): Moment {
    return this.#moment(this.context.exhibit.recording(), this.timeline.start);
  }

  /** The present, with only the last seconds before it. */
  brief(): Moment {
    const { exhibit } = this.context;
    const { now } = this.timeline;
    const recording = exhibit.since(Math.max(0, now - LEAD));
    return { ...this.#moment(recording, now), state: exhibit.still() };
  }

  /** The present, with all that led to it unless that is too long. */
  present(): Moment {
    const { start, now } = this.timeline;
    if (now - start > LONGEST_RERUN) return this.brief();
    return { ...this.run(), at: now, state: this.context.exhibit.still() };
  }

  /** The present, for the visitor to keep. */
  own(): Moment {
    const moment = this.present();
    const own: OwnNote = { standing: this.context.exhibit.standing?.() };
    return { ...moment, notes: { ...moment.notes, own } };
  }

  /** Tells whether there is more of it to watch. */
  async enter(moment: Moment, origin: Origin): Promise<boolean> {
    const { context } = this;
    if (moment.exhibit !== context.name) {
      throw new Error(
        `this is from the exhibit “${moment.exhibit.slice(0, 40)}”: open it there`,
      );
    }
    const wasPaused = context.element.paused;
    context.element.pause();
    try {
      if (!(await this.#reach(moment))) return false;
    } catch (problem) {
      throw named(problem as Error, moment);
    } finally {
      if (!wasPaused) context.element.play();
    }
    const { own, ...notes } = moment.notes;
    if (origin !== "outside") this.#vouch((own ?? {}) as OwnNote, origin);
    context.notes = origin === "outside" ? notes : { ...notes, own: origin };
    context.root.dispatchEvent(new Event("notes"));
    context.isQuiet = !context.exhibit.isReplaying();
    return !context.isQuiet;
  }

  /** By way of its history, so that it can be rewound. Tells whether it was not called off. */
  async #reach({ recording, at, state }: Moment): Promise<boolean> {
    const { context } = this;
    try {
      await context.load(recording, true);
      if (!(await this.seek(Math.min(at, this.timeline.end)))) return false;
    } catch (problem) {
      if (!state) throw problem;
    }
    if (!state || isSame(context.exhibit.still(), state)) return true;
    // The machine has been mended since, and the same inputs now lead elsewhere.
    await context.load(state, true);
    context.report();
    return true;
  }

  /** Only the computers have a referee. */
  #vouch({ standing }: OwnNote, origin: Origin): void {
    const { exhibit, machine } = this.context;
    const { Standing } = machine;
    if (!Standing) return;
    exhibit.vouch(standing && Standing[standing] ? standing : Standing.Unknown);
    if (origin === "earlier" && exhibit.standing() === Standing.Fair)
      exhibit.vouch(Standing.Rewound);
  }
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return (
    one.length === other.length &&
    one.every((byte, index) => byte === other[index])
  );
}

/** A recording knows its game only by its sha256, but a moment's notes have the name. */
function named(problem: Error, { notes }: Moment): Error {
  if (problem.name !== "MissingMedium" || typeof notes.game !== "string")
    return problem;
  return new Error(
    `this was made with “${notes.game.slice(0, 60)}”, which is not in this browser: open that game here first, and then this again`,
  );
}
