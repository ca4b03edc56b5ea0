// The line of the store that the present is kept on, and the place that was set aside for it.

import { boxesOf, visitOf } from "../../store/labels.ts";
import type { Line } from "../../store/line.ts";
import type { Store } from "../../store/store.ts";
import { type Label, newestOf, type Work } from "../../store/work.ts";
import type { Machine } from "../machine.ts";
import { pictureOf } from "./picture.ts";
import { Progress } from "./progress.ts";
import type { Snapshots } from "./snapshots.ts";

/** Somewhere to come back to. */
export interface Place {
  line: Line;
  /** A snapshot. With none, the place is the line's head. */
  bytes?: Uint8Array;
  /** The visitor had worked the machine there. */
  isDriven: boolean;
}

/** Whether the visitor has made anything of a place, now or earlier. */
export function isOwn({ line, isDriven }: Place): boolean {
  return isDriven || line.head !== undefined;
}

function labelOf({ exhibit }: Machine): Label {
  const topic = exhibit.element.getAttribute("remember") ?? "";
  return exhibit.description.keeps === "boxes"
    ? boxesOf(exhibit.name, topic)
    : visitOf(exhibit.name, topic);
}

export class Present {
  /** What this exhibit's lines have in common. */
  readonly label: Label;
  readonly progress: Progress;
  line: Line;
  /** The next version will take the last one's place, and so make a landmark of it. */
  replacesLast = false;
  /** When a version was last written, in milliseconds since 1970. */
  writtenAt = 0;
  #aside: Place | undefined;

  constructor(
    readonly machine: Machine,
    readonly store: Store,
    readonly snapshots: Snapshots,
  ) {
    this.label = labelOf(machine);
    this.line = store.line({ ...this.label, facts: {} });
    this.progress = new Progress(machine.host);
    // What the visitor did before the keeper had loaded is news too.
    if (machine.host.given() === 0) this.progress.mark({ isDriven: false });
  }

  /** The exhibit opens where the visitor left it, without asking. */
  get resumesItself(): boolean {
    const { description, element } = this.machine.exhibit;
    const { keeps, resumes = false } = description;
    const hasNowhereToAsk = element.getAttribute("console") === "hidden";
    return keeps === "boxes" || resumes || hasNowhereToAsk;
  }

  get aside(): Place | undefined {
    return this.#aside;
  }

  setAside(place: Place | undefined): void {
    this.#aside = place;
    this.machine.events.emit("setAside", place !== undefined);
  }

  /** This exhibit's lines, latest first. */
  lines(): Work[] {
    const { kind, exhibit, topic } = this.label;
    return this.store.list({ kind, exhibit, topic });
  }

  /** The machine as it is now. */
  here(): Place {
    return {
      line: this.line,
      bytes: this.snapshots.take(),
      isDriven: this.progress.isDriven,
    };
  }

  placeAt(version: string): Place {
    return { line: this.store.line(this.label, version), isDriven: false };
  }

  /** The end of one of this exhibit's lines, by its work's id. */
  endOf(id: string | undefined): Place | undefined {
    const work = this.lines().find((each) => each.id === id);
    return work && this.placeAt(newestOf(work).id);
  }

  /** Goes on along a place's line. The machine must be there already. */
  takeUp({ line, isDriven }: Place): void {
    this.line = line;
    this.replacesLast = false;
    this.progress.mark({ isDriven });
  }

  /** Begins a line beside the one that is being left. Nothing is written until the visitor acts. */
  beginLine(departure: Place, name = this.label.name): void {
    this.setAside(this.#placeToSetAside(departure));
    const facts = { beside: this.#aside?.line.work?.id };
    const line = this.store.line({ ...this.label, name, facts });
    this.takeUp({ line, isDriven: false });
  }

  /** Adds a version to the line. */
  write(): void {
    const { keeping, player } = this.machine;
    if (keeping.remembers) {
      this.snapshots.prepareEarly();
      const bytes = this.snapshots.take();
      const picture = pictureOf(player.screen);
      void this.line.write({ bytes, picture }, this.replacesLast);
    }
    this.replacesLast = false;
    this.writtenAt = Date.now();
    this.progress.mark({ isDriven: true });
  }

  /** Has the exhibit open with this line next time. */
  makeLatest(): void {
    const { work } = this.line;
    if (!work || work === this.lines()[0]) return;
    void this.store.amend(work, { chosenAt: Date.now() });
  }

  /** The version that this tab should have, if another has gone on and this one has not. */
  versionToFollow(): string | undefined {
    const { host, ended } = this.machine;
    if (ended.aborted || document.hidden) return undefined;
    if (host.isReplaying() || this.progress.news === "work") return undefined;
    if (this.line.head) return this.line.newer;
    if (!this.resumesItself || this.#aside) return undefined;
    const [latest] = this.lines();
    return latest && newestOf(latest).id;
  }

  /** Something that was never the visitor's does not push aside something that is. */
  #placeToSetAside(departure: Place): Place {
    const aside = this.#aside;
    // “Back to my own boxes” means the same boxes, until the visitor keeps others instead.
    if (this.label.kind === "boxes" && aside && isOwn(aside)) return aside;
    if (isOwn(departure)) return departure;
    if (aside) return aside;
    // A link opens before the line that the exhibit would have resumed.
    const unresumed = this.resumesItself ? this.lines()[0] : undefined;
    return this.endOf(unresumed?.id) ?? departure;
  }
}
