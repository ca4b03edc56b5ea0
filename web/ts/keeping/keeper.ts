// Keeps the visit as it goes, on a line of the store. What comes from outside opens beside it, on a
// line of its own, and nothing is written there until the visitor changes it.

import type { Context } from "../extra.ts";
import { boxesOf } from "../store/labels.ts";
import type { Line } from "../store/line.ts";
import type { Store } from "../store/store.ts";
import { type Facts, type Label, newestOf, type Work } from "../store/work.ts";
import { isMoment, pack, unpack } from "../time/moment.ts";
import { type Origin, Traveller } from "../time/traveller.ts";
import { arrive } from "./arrival.ts";
import { pictureOf } from "./picture.ts";
import { Progress } from "./progress.ts";

/** The least real time between two versions: after work, and after only the passing of time. */
const GAPS_MS = { work: 2000, time: 10_000 };
/** Controls that begin again, and those that put another scene in place of the visitor's. */
const AFRESH = "[data-power], [data-command=clear]";
const SCENES = ".choices [data-script]";

/** Somewhere to come back to. */
interface Place {
  line: Line;
  /** With none, it is the line's head. */
  bytes?: Uint8Array;
  isDriven: boolean;
}

/** The machine, while something other than the visitor works it. */
export interface Loan {
  /** The visitor had made or opened something. */
  isWorthUndoing: boolean;
  /** The visitor has the machine again, as it now is. */
  end(): void;
  /** Ends it, and goes back to where they were. */
  undo(): Promise<void>;
}

/** The line that each element was on when it was freed. */
const partings = new WeakMap<HTMLElement, Place>();

export class Keeper {
  readonly label: Label;
  readonly #traveller: Traveller;
  readonly #progress: Progress;
  #line: Line;
  /** What was set aside for the present line. */
  #aside: Place | undefined;
  /** Where the visitor was at the last `leaving`. */
  #departure: Place | undefined;
  /** The line of the last loan, and how things stood before it. */
  #lent:
    | { line: Line; before: Place; aside?: Place; reclaim(): void }
    | undefined;
  /** While there are any, what happens to the machine is not the visitor's doing. */
  #borrowers = 0;
  #isTurning = false;
  /** A version that could not be followed, and is not tried again. */
  #unreadable: string | undefined;
  #keptAt = 0;
  #timer: number | undefined;
  #lastMove: Promise<unknown> = Promise.resolve();

  constructor(
    readonly context: Context,
    readonly store: Store,
  ) {
    const { name: exhibit, element, hooks } = context;
    const topic = element.getAttribute("remember") ?? "";
    const visit: Label = {
      kind: "visit",
      exhibit,
      topic,
      name: "Your visit",
      facts: {},
    };
    this.label = hooks.learnt ? boxesOf(exhibit, topic) : visit;
    this.#traveller = new Traveller(context);
    this.#progress = new Progress(context);
    this.#line = store.line({ ...this.label, facts: {} });
    if (context.exhibit.given() === 0) this.#progress.mark(false);
    this.#listen();
  }

  /** The exhibit opens where the visitor left it, without asking. */
  get resumesItself(): boolean {
    return (
      this.label.kind === "boxes" || "resumes" in this.context.root.dataset
    );
  }

  /** The work that the present is being kept as. */
  get work(): Work | undefined {
    return this.#line.work;
  }

  /** This exhibit's lines, latest first. */
  lines(): Work[] {
    const { kind, exhibit, topic } = this.label;
    return this.store.list({ kind, exhibit, topic });
  }

  /** `openNamed` opens whatever the element itself holds or names. */
  async begin(openNamed: () => Promise<void>): Promise<void> {
    const parting = partings.get(this.context.element);
    if (parting) {
      await this.#move(async () => {
        await openNamed();
        this.#takeUp(parting);
      });
    } else await arrive(this, openNamed);
    this.store.onChange(() => this.#follow(), this.context.ended);
    this.#follow();
  }

  /** Says more of the line that has just begun. */
  note(facts: Facts, name = this.#line.label.name): void {
    Object.assign(this.#line.label.facts, facts);
    this.#line.label.name = name;
  }

  /** Takes up a kept visit, named moment or set of boxes. */
  async open(work: Work): Promise<void> {
    this.#lent?.reclaim();
    this.keep();
    const version = newestOf(work).id;
    const { bytes } = await this.store.read(version);
    const isLatest = this.lines().some((line) => newestOf(line).id === version);
    const isPresent = this.work?.id === work.id;
    await this.#move(async () => {
      const departure = this.#here();
      await this.#resume(bytes, isLatest && !isPresent ? "left" : "earlier");
      if (!isLatest)
        return this.#beginLine(departure, `On from “${work.name}”`);
      this.#takeUp({
        line: this.store.line(this.label, version),
        isDriven: false,
      });
      this.#setAside(this.#placeOf(work.facts.beside));
      this.#choose();
    });
  }

  /**
   * Sets the visitor's work aside for a tour or an experiment. `name` is for what they go on to
   * make of it. `reclaim` must end the loan, if they take up something else meanwhile.
   */
  lend(name: string, reclaim = (): void => {}): Loan {
    this.keep();
    const here = this.#here();
    // One tour straight after another goes back to where the first began.
    const isRepeat = this.#lent?.line === this.#line && !isOwn(here);
    const { before, aside } = (isRepeat && this.#lent) || {
      before: here,
      aside: this.#aside,
    };
    let isOver = false;
    this.#borrowers++;
    this.#beginLine(here, name);
    this.#lent = { line: this.#line, before, aside, reclaim };
    const end = (): void => {
      if (isOver || this.context.ended.aborted) return;
      isOver = true;
      this.#borrowers--;
      this.#progress.mark(false);
    };
    const undo = async (): Promise<void> => {
      end();
      await this.#returnTo(before, aside);
    };
    return { isWorthUndoing: isOwn(before) || aside !== undefined, end, undo };
  }

  /** Goes back to what was set aside. The present stays kept, if the visitor has changed it. */
  async goBack(): Promise<void> {
    if (this.#aside) await this.#returnTo(this.#aside);
  }

  /** Makes the present the visitor's own, changed or not. What was set aside stays kept. */
  settle(): void {
    this.#setAside(undefined);
    this.note({ beside: undefined });
    const { work } = this;
    if (work)
      void this.store.amend(work, {
        facts: { ...work.facts, beside: undefined },
      });
    else this.#write();
  }

  /** The machine has begun a new game by itself, and the last version is the old one's end. */
  turnOver(): void {
    if (this.#borrowers === 0)
      this.#beginLine({ line: this.#line, isDriven: false });
  }

  /** Writes a version, if there is anything new. */
  keep(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const news = this.#borrowers > 0 ? "none" : this.#progress.news;
    // Time alone is no reason to part from another tab, or to bring back what was deleted.
    const isOvertaken =
      this.#line.newer !== undefined || !!this.work?.deletedAt;
    if (news === "work" || (news === "time" && !isOvertaken)) this.#write();
  }

  #listen(): void {
    const { root, element, remembers, ended: signal } = this.context;
    root.addEventListener("leaving", () => this.#leave());
    root.addEventListener("loaded", () => {
      // A tape goes into the machine that is there. All else begins a session.
      if (this.context.exhibit.given() > 0) this.#isTurning = true;
      else this.#depart();
    });
    root.addEventListener("afresh", () => this.#depart());
    root.addEventListener("turning", () => {
      this.#isTurning = true;
    });
    // The machine hears of a click between these two.
    const isOn = ({ target }: Event, selector: string): boolean =>
      !!(target as Element).closest(selector);
    root.addEventListener(
      "click",
      (click) => isOn(click, `${AFRESH}, ${SCENES}`) && this.#leave(),
      true,
    );
    root.addEventListener("click", (click) => {
      if (isOn(click, SCENES)) this.#isTurning = true;
      if (isOn(click, AFRESH)) this.#depart();
    });
    if (!remembers) return;

    for (const kind of [
      "frame",
      "commanded",
      "click",
      "keydown",
      "pointerup",
    ]) {
      root.addEventListener(kind, () => this.#keepSoon());
    }
    addEventListener("pagehide", () => this.keep(), { signal });
    document.addEventListener("visibilitychange", () => this.keep(), {
      signal,
    });
    signal.addEventListener("abort", () => {
      this.keep();
      partings.set(element, {
        line: this.#line,
        isDriven: this.#progress.isDriven,
      });
    });
  }

  #keepSoon(): void {
    if (
      this.#timer !== undefined ||
      this.#borrowers > 0 ||
      this.context.ended.aborted
    )
      return;
    const { news } = this.#progress;
    if (news === "none") return;
    const wait = Math.max(0, this.#keptAt + GAPS_MS[news] - Date.now());
    if (news === "work") this.#timer = setTimeout(() => this.keep(), wait);
    else if (wait === 0) this.keep();
  }

  #snapshot(): Uint8Array {
    return this.label.kind === "boxes"
      ? this.context.exhibit.still()
      : pack(this.#traveller.own());
  }

  #write(): void {
    const { remembers, root } = this.context;
    if (remembers) {
      void this.#line.write(
        { bytes: this.#snapshot(), picture: pictureOf(root) },
        this.#isTurning,
      );
    }
    this.#isTurning = false;
    this.#keptAt = Date.now();
    this.#progress.mark(true);
  }

  #here(): Place {
    return {
      line: this.#line,
      bytes: this.#snapshot(),
      isDriven: this.#progress.isDriven,
    };
  }

  #placeOf(id?: string): Place | undefined {
    const work = this.lines().find((each) => each.id === id);
    return (
      work && {
        line: this.store.line(this.label, newestOf(work).id),
        isDriven: false,
      }
    );
  }

  #leave(): void {
    if (this.#borrowers > 0) return;
    this.keep();
    this.#departure = this.#here();
  }

  #depart(): void {
    const name =
      this.label.kind === "boxes" ? "Boxes that you brought" : undefined;
    if (this.#borrowers === 0 && this.#departure)
      this.#beginLine(this.#departure, name);
  }

  /** Something that was never the visitor's does not push aside something that is. */
  #beginLine(departure: Place, name = this.label.name): void {
    // A link opens before the line that the exhibit would have resumed.
    const unresumed = this.resumesItself
      ? this.#placeOf(this.lines()[0]?.id)
      : undefined;
    // “Back to my own boxes” means the same boxes, until the visitor keeps others instead.
    const isUnsettled =
      this.label.kind === "boxes" && this.#aside && isOwn(this.#aside);
    const isForGoingBackTo = isOwn(departure) && !isUnsettled;
    this.#setAside(
      isForGoingBackTo ? departure : (this.#aside ?? unresumed ?? departure),
    );
    const facts = { beside: this.#aside?.line.work?.id };
    this.#takeUp({
      line: this.store.line({ ...this.label, name, facts }),
      isDriven: false,
    });
  }

  #takeUp({ line, isDriven }: Place): void {
    this.#line = line;
    this.#isTurning = false;
    this.#progress.mark(isDriven);
  }

  #setAside(place?: Place): void {
    this.#aside = place;
    this.context.root.toggleAttribute("data-borrowed", place !== undefined);
  }

  /** The exhibit will open with this line next time. */
  #choose(): void {
    const { work } = this;
    if (work && work !== this.lines()[0])
      void this.store.amend(work, { chosenAt: Date.now() });
  }

  /** One at a time, and with what the visitor had kept first. */
  #move(action: () => Promise<void>): Promise<void> {
    const move = this.#lastMove.then(async (): Promise<void> => {
      if (this.context.ended.aborted) return;
      this.keep();
      this.#borrowers++;
      try {
        await action();
      } finally {
        this.#borrowers--;
      }
    });
    this.#lastMove = move.catch(() => {});
    return move;
  }

  async #enter(bytes: Uint8Array, origin: Origin): Promise<void> {
    if (isMoment(bytes))
      await this.#traveller.enter(await unpack(bytes), origin);
    else await this.context.load(bytes, true);
  }

  /** As `#enter`, for a line that was left at some other time or in another tab. */
  async #resume(bytes: Uint8Array, origin: Origin): Promise<void> {
    await this.#enter(bytes, origin);
    if (!isMoment(bytes)) this.context.hooks.resumed?.();
  }

  async #returnTo(place: Place, aside?: Place): Promise<void> {
    await this.#move(async () => {
      const version = place.line.newer ?? place.line.head ?? "";
      if (place.bytes) await this.#enter(place.bytes, "left");
      else {
        await this.#resume((await this.store.read(version)).bytes, "left");
        place.line.head = version;
      }
      this.#takeUp(place);
      this.#setAside(aside);
      this.#choose();
    });
    this.#follow();
  }

  /** The version that this tab should have, if another has gone on and this one has not. */
  #overtaking(): string | undefined {
    const { exhibit, ended } = this.context;
    if (ended.aborted || document.hidden || exhibit.isReplaying())
      return undefined;
    if (this.#progress.news === "work") return undefined;
    if (this.#line.head) return this.#line.newer;
    const [latest] = this.lines();
    return latest && this.resumesItself && !this.#aside
      ? newestOf(latest).id
      : undefined;
  }

  #follow(): void {
    if (this.context.ended.aborted || this.#borrowers > 0) return;
    // The store says so when two tabs have parted.
    if (!this.#aside) this.#setAside(this.#placeOf(this.work?.facts.beside));
    const version = this.#overtaking();
    if (!version || version === this.#unreadable) return;
    const follow = async (): Promise<void> => {
      const { bytes } = await this.store.read(version);
      // The visitor may have done something meanwhile.
      if (this.#borrowers > 1 || version !== this.#overtaking()) return;
      await this.#resume(bytes, "left");
      this.#takeUp({
        line: this.store.line(this.label, version),
        isDriven: false,
      });
    };
    this.#move(follow)
      .catch(() => {
        this.#unreadable = version;
      })
      .then(() => this.#follow());
  }
}

function isOwn({ line, isDriven }: Place): boolean {
  return isDriven || line.head !== undefined;
}
