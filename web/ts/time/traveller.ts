// Moves an exhibit through its own time, and into and out of moments.

import type { Context } from "../extra.ts";
import { type Moment, pack } from "./moment.ts";

/** Enough to light the phosphor again, in microseconds. */
const LEAD = 5_300_000;
/** A longer visit would take too long to run through, and is kept from a snapshot. */
const LONGEST_RERUN = 30 * 60e6;

interface Timeline {
  start: number;
  now: number;
  end: number;
}

export class Traveller {
  #journey = 0;

  constructor(readonly context: Context) {
    context.root.addEventListener("loaded", () => this.#journey++);
  }

  get timeline(): Timeline {
    const [start = 0, now = 0, end = 0] = this.context.exhibit.timeline();
    return { start, now, end };
  }

  /** A later seek, or a file, calls this one off. */
  async seek(time: number): Promise<void> {
    const [{ exhibit, root }, journey] = [this.context, ++this.#journey];
    let calls = 0;
    await this.context.persist(
      () => journey !== this.#journey || exhibit.seek(time, calls++ === 0),
    );
    if (!this.context.ended.aborted) root.dispatchEvent(new Event("frame"));
  }

  #moment(recording: Uint8Array, at: number): Moment {
    return { exhibit: this.context.name, at, notes: this.context.notes, recording };
  }

  /** To be watched from its start. */
  run(): Moment {
    return this.#moment(this.context.exhibit.recording(), this.timeline.start);
  }

  /** The present, with only the last seconds before it. */
  brief(): Moment {
    const { now } = this.timeline;
    return this.#moment(this.context.exhibit.since(Math.max(0, now - LEAD)), now);
  }

  /** The present, with all that led to it unless that is too long. */
  present(): Moment {
    const { start, now } = this.timeline;
    return now - start > LONGEST_RERUN ? this.brief() : { ...this.run(), at: now };
  }

  async smallest(): Promise<Uint8Array> {
    const [whole, brief] = await Promise.all([pack(this.present()), pack(this.brief())]);
    return brief.length < whole.length ? brief : whole;
  }

  /** Tells whether there is more of it to watch. */
  async enter({ exhibit, at, notes, recording }: Moment): Promise<boolean> {
    const { context } = this;
    if (exhibit !== context.name) {
      throw new Error(`this is from the exhibit “${exhibit.slice(0, 40)}”: open it there`);
    }
    await context.load(recording, true);
    Object.assign(context.notes, notes);
    context.root.dispatchEvent(new Event("notes"));
    const wasPaused = context.element.paused;
    context.element.pause();
    const { end } = this.timeline;
    await this.seek(Math.min(at, end));
    context.isQuiet = at >= end;
    if (!wasPaused) context.element.play();
    return at < end;
  }

  /** One of the visitor's own, in which an AGI game goes on saving. */
  async return(moment: Moment): Promise<void> {
    await this.enter(moment);
    this.context.element.pause();
    (this.context.exhibit as { adopt?(): void }).adopt?.();
    await this.context.hooks.started?.();
  }
}
