// Keeps the visit as it goes, on a line of the store. What comes from outside opens beside it, on a
// line of its own, and nothing is written there until the visitor changes it.
//
// This file moves between lines. present.ts holds the line in hand, autosave.ts says when to write
// to it, and arrival.ts chooses the first. docs/keeping.md has the rules.

import type { Line } from "../../store/line.ts";
import type { Store } from "../../store/store.ts";
import {
  type Facts,
  type Label,
  newestOf,
  type Work,
} from "../../store/work.ts";
import type { Desk } from "../desk.ts";
import type { Machine } from "../machine.ts";
import { arrive } from "./arrival.ts";
import { Autosave } from "./autosave.ts";
import { isOwn, type Place, Present } from "./present.ts";
import type { News } from "./progress.ts";
import type { Snapshots } from "./snapshots.ts";

/** The machine, while something other than the visitor works it: a tour, or an experiment. */
export interface Loan {
  /** The visitor had made or opened something. */
  isWorthUndoing: boolean;
  /** The visitor has the machine again, as it now is. */
  end(): void;
  /** Ends it, and goes back to where they were. */
  undo(): Promise<void>;
}

/** Where the visitor was, and what was set aside for that. */
interface Situation {
  place: Place;
  aside?: Place;
}

interface LastLoan {
  /** The line that was begun for it. */
  line: Line;
  before: Situation;
  reclaim(): void;
}

/** Where each element was when its machine was freed, in case it comes back to the page. */
const placesWhenFreed = new WeakMap<HTMLElement, Place>();

export class Keeper {
  readonly #snapshots: Snapshots;
  readonly #present: Present;
  readonly #autosave: Autosave;
  /** Where the visitor was at the last `leaving`. */
  #departure: Place | undefined;
  #lastLoan: LastLoan | undefined;
  /** Loans and moves under way. While there are any, what happens is not the visitor's doing. */
  #interruptions = 0;
  #lastMove: Promise<unknown> = Promise.resolve();
  /** Another tab's version that would not open, and is not tried again. */
  #unreadable: string | undefined;

  constructor(
    readonly machine: Machine,
    readonly desk: Desk,
    readonly store: Store,
    snapshots: Snapshots,
  ) {
    this.#snapshots = snapshots;
    this.#present = new Present(machine, store, snapshots);
    this.#autosave = new Autosave({
      news: () => this.#news(),
      writtenAt: () => this.#present.writtenAt,
      keep: () => this.keep(),
    });
    this.#listen();
  }

  /** What this exhibit's lines have in common. */
  get label(): Label {
    return this.#present.label;
  }

  /** The exhibit opens where the visitor left it, without asking. */
  get resumesItself(): boolean {
    return this.#present.resumesItself;
  }

  /** The work that the present is being kept as. */
  get work(): Work | undefined {
    return this.#present.line.work;
  }

  /** This exhibit's lines, latest first. */
  lines(): Work[] {
    return this.#present.lines();
  }

  /** Opens what the visit begins with. `openNamed` opens whatever the element holds or names. */
  async begin(openNamed: () => Promise<void>): Promise<void> {
    const { exhibit, ended } = this.machine;
    const placeWhenFreed = placesWhenFreed.get(exhibit.element);
    if (placeWhenFreed) {
      const comeBack = async (): Promise<void> => {
        await openNamed();
        this.#present.takeUp(placeWhenFreed);
      };
      await this.#move(comeBack, { isFromSnapshot: false });
    } else {
      await arrive(this, openNamed);
    }
    this.store.onChange(() => this.#followOtherTabs(), ended);
    this.#followOtherTabs();
  }

  /** For what the page itself puts in the machine, which is no work of the visitor's. */
  async openForPage(open: () => Promise<void>): Promise<void> {
    this.#interruptions++;
    try {
      await open();
    } finally {
      this.#interruptions--;
      this.#present.progress.mark({ isDriven: false });
    }
  }

  /** Says more of the line that has just begun. */
  describeLine(facts: Facts, name?: string): void {
    const { label } = this.#present.line;
    Object.assign(label.facts, facts);
    if (name) label.name = name;
  }

  /** Takes up a kept visit, a named moment or a set of boxes. */
  async open(work: Work): Promise<void> {
    const present = this.#present;
    this.#lastLoan?.reclaim();
    this.keep();
    const version = newestOf(work).id;
    const { bytes } = await this.store.read(version);
    const endsLine = this.lines().some((line) => newestOf(line).id === version);
    const isAsLeft = endsLine && this.work?.id !== work.id;

    await this.#move(async () => {
      const departure = present.here();
      await this.#snapshots.resume(bytes, isAsLeft ? "left" : "earlier");
      if (endsLine) {
        present.takeUp(present.placeAt(version));
        present.setAside(present.endOf(work.facts.beside));
        present.makeLatest();
      } else {
        present.beginLine(departure, `On from “${work.name}”`);
      }
    });
  }

  /**
   * Sets the visitor's work aside for a tour or an experiment. `name` is for what they go on to
   * make of it. `reclaim` must end the loan, if they take up something else meanwhile.
   */
  lend(name: string, reclaim = (): void => {}): Loan {
    const present = this.#present;
    this.keep();
    this.#snapshots.prepareEarly();
    const here = present.here();
    const before = this.#situationBeforeLoan(here);
    this.#interruptions++;
    present.beginLine(here, name);
    this.#lastLoan = { line: present.line, before, reclaim };

    let isOver = false;
    const end = (): void => {
      if (isOver || this.machine.ended.aborted) return;
      isOver = true;
      this.#interruptions--;
      present.progress.mark({ isDriven: false });
    };
    const undo = async (): Promise<void> => {
      end();
      await this.#returnTo(before);
    };
    const isWorthUndoing = isOwn(before.place) || before.aside !== undefined;
    return { isWorthUndoing, end, undo };
  }

  /** Goes back to what was set aside. The present stays kept, if the visitor has changed it. */
  async goBack(): Promise<void> {
    const { aside } = this.#present;
    if (aside) await this.#returnTo({ place: aside });
  }

  /** Makes the present the visitor's own, changed or not. What was set aside stays kept. */
  settle(): void {
    this.#present.setAside(undefined);
    this.describeLine({ beside: undefined });
    const { work } = this;
    if (work) {
      const facts = { ...work.facts, beside: undefined };
      void this.store.amend(work, { facts });
    } else {
      this.#present.write();
    }
  }

  /** The machine has begun a new game by itself, and the last version is the old one's end. */
  turnOver(): void {
    if (this.#isInterrupted) return;
    this.#present.beginLine({ line: this.#present.line, isDriven: false });
  }

  /** Writes a version, if there is anything new. */
  keep(): void {
    this.#autosave.cancel();
    const news = this.#news();
    if (news === "none") return;
    // Time alone is no reason to part from another tab, or to bring back what was deleted.
    const isOvertaken = this.#present.line.newer !== undefined;
    if (news === "time" && (isOvertaken || this.work?.deletedAt)) return;
    this.#present.write();
  }

  get #isInterrupted(): boolean {
    return this.#interruptions > 0;
  }

  #news(): News {
    return this.#isInterrupted ? "none" : this.#present.progress.news;
  }

  #listen(): void {
    const { host, events, exhibit, keeping, ended } = this.machine;
    const present = this.#present;
    events.on("leaving", () => this.#noteDeparture());
    events.on("restarted", () => this.#beginBeside());
    events.on("landmark", () => {
      present.replacesLast = true;
    });
    events.on("loaded", () => {
      // A tape goes into the machine that is there. All else begins a session, with no inputs yet.
      if (host.given() > 0) present.replacesLast = true;
      else this.#beginBeside();
    });
    if (!keeping.remembers) return;

    this.#autosave.start(this.machine);
    ended.addEventListener("abort", () => {
      const { isDriven } = present.progress;
      placesWhenFreed.set(exhibit.element, { line: present.line, isDriven });
    });
  }

  #noteDeparture(): void {
    if (this.#isInterrupted) return;
    this.keep();
    this.#departure = this.#present.here();
  }

  /** Something else is in the machine, and is kept apart from what was there. */
  #beginBeside(): void {
    if (this.#isInterrupted || !this.#departure) return;
    const { kind, name } = this.label;
    const newName = kind === "boxes" ? "Boxes that you brought" : name;
    this.#present.beginLine(this.#departure, newName);
  }

  /** One tour straight after another goes back to where the first began. */
  #situationBeforeLoan(here: Place): Situation {
    const last = this.#lastLoan;
    if (last?.line === here.line && !isOwn(here)) return last.before;
    return { place: here, aside: this.#present.aside };
  }

  /** Puts something else in the machine. Moves take turns, and each keeps the present first. */
  #move(
    action: () => Promise<void>,
    { isFromSnapshot = true } = {},
  ): Promise<void> {
    const move = this.#lastMove.then(async (): Promise<void> => {
      // What the visitor does while this is awaited is still theirs, and is kept.
      if (isFromSnapshot) await this.#snapshots.prepare();
      if (this.machine.ended.aborted) return;
      this.keep();
      this.#interruptions++;
      try {
        await action();
      } finally {
        this.#interruptions--;
      }
    });
    this.#lastMove = move.catch(() => {});
    return move;
  }

  async #returnTo({ place, aside }: Situation): Promise<void> {
    await this.#move(async () => {
      await this.#restore(place);
      this.#present.takeUp(place);
      this.#present.setAside(aside);
      this.#present.makeLatest();
    });
    this.#followOtherTabs();
  }

  async #restore({ line, bytes }: Place): Promise<void> {
    if (bytes) return this.#snapshots.restore(bytes, "left");
    const version = line.newer ?? line.head ?? "";
    const content = await this.store.read(version);
    await this.#snapshots.resume(content.bytes, "left");
    line.head = version;
  }

  #followOtherTabs(): void {
    const present = this.#present;
    if (this.machine.ended.aborted || this.#isInterrupted) return;
    // When two tabs have parted, the store puts this one's work beside the other's.
    if (!present.aside)
      present.setAside(present.endOf(this.work?.facts.beside));

    const version = present.versionToFollow();
    if (!version || version === this.#unreadable) return;
    this.#move(() => this.#follow(version))
      .catch(() => {
        this.#unreadable = version;
      })
      .then(() => this.#followOtherTabs());
  }

  /** Call it within a move. */
  async #follow(version: string): Promise<void> {
    const present = this.#present;
    const { bytes } = await this.store.read(version);
    // The visitor may have done something meanwhile, or begun a tour.
    const isLent = this.#interruptions > 1;
    if (isLent || version !== present.versionToFollow()) return;
    await this.#snapshots.resume(bytes, "left");
    present.takeUp(present.placeAt(version));
  }
}
