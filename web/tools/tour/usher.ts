// Shows the visitor what a step is about: opens the way to it, rings it, and has it in view with the words.

import { all } from "../../common/dom.ts";
import type { Desk } from "../../element/desk.ts";
import { moveTo } from "../../element/panel.ts";
import {
  areSideBySide,
  boxOf,
  bringIntoView,
  holdPicture,
  screenIn,
} from "../../element/view.ts";
import { boxesOf, Ring } from "./ring.ts";

/** “More” and the drawers that something is in. */
function drawersAround(element: Element): HTMLDetailsElement[] {
  const inner = element.closest("details > :not(summary)");
  const drawer = inner?.parentElement as HTMLDetailsElement | undefined;
  return drawer ? [drawer, ...drawersAround(drawer)] : [];
}

/** What the page itself keeps at the foot of the window, such as the kiosk's band. */
function pagesFoot(): number {
  const { scrollPaddingBottom } = getComputedStyle(document.documentElement);
  return Number.parseFloat(scrollPaddingBottom) || 0;
}

export class Usher {
  /** Those that the tour has opened, and will shut. */
  readonly #opened = new Set<HTMLDetailsElement>();
  readonly #ring = new Ring();
  /** What was last shown, and where everything lay beforehand. */
  #shown: { target: Element; lie: string } | undefined;

  constructor(
    readonly desk: Desk,
    readonly words: HTMLElement,
  ) {}

  /** `pressed` are the controls that the step works. Gives what is now pointed at. */
  pointAt(subject: HTMLElement | undefined, pressed: HTMLElement[]): Element {
    const { room } = this.desk;
    const isInRoom = subject && !subject.closest("[data-left-out]");
    const wanted = isInRoom && room.contains(subject) ? [subject] : [];
    room.toggleAttribute("data-touring", true);
    this.#openOnly(wanted.flatMap(drawersAround));
    this.#mark(
      "data-wanted",
      [...wanted, ...pressed].flatMap((each) => each.closest(".label") ?? []),
    );
    // First, since a caption is shown only while it is pointed at.
    this.#mark("data-pointed", wanted);
    const seen = wanted.find((each) => boxesOf(each).length > 0);
    const target = seen ?? screenIn(this.desk) ?? room;
    this.#mark("data-pointed", [target]);
    return target;
  }

  /** Has `target` ringed and near the words. That lays the room out several times, so it waits for a change. */
  show(target: Element, mayScroll: boolean): void {
    const screen = screenIn(this.desk);
    const boxes = [target, this.words, screen ?? target].flatMap(boxesOf);
    const lie = JSON.stringify([boxes, innerHeight, pagesFoot(), mayScroll]);
    if (target === this.#shown?.target && lie === this.#shown.lie) return;
    this.#shown = { target, lie };
    this.#placeWords(target);
    this.#lead(target, mayScroll);
  }

  /**
   * Beside the picture the words take the label's place. Elsewhere they are a band across the window: at
   * its foot, or at its head if the picture comes after `target` and so would lie under them.
   */
  #placeWords(target: Element): void {
    const { desk, words } = this;
    const screen = screenIn(desk);
    // A look may do without the side's own box.
    const column = all(desk.room, ".side, .to-try").find(
      (each) => screen && areSideBySide(each, screen),
    );
    if (column && target.closest(".stage")) {
      moveTo(words, column, "prepend");
      return;
    }
    const isPictureAfter = this.#withPictureLoose(() => {
      const [box] = boxesOf(target);
      return screen && box && boxOf(screen).top >= box.bottom;
    });
    moveTo(words, desk.element, isPictureAfter ? "prepend" : "append");
  }

  /** Rings `target`. If it `mayScroll`, has that in view, clear of the words and of a picture that is held. */
  #lead(target: Element, mayScroll: boolean): void {
    const { desk, words } = this;
    const isBand = words.parentElement === desk.element;
    const { height } = boxOf(words);
    const isAtHead = desk.element.firstElementChild === words;
    const bottom = isBand && !isAtHead ? height : 0;
    if (target.matches("[part~=screen], .room")) {
      this.#ring.remove();
      holdPicture(desk, bottom + pagesFoot());
      if (mayScroll)
        this.#withPictureLoose(() =>
          bringIntoView(target as HTMLElement, { bottom }),
        );
      return;
    }

    const ring = this.#ring.element;
    this.#ring.surround(target);
    const held = holdPicture(desk, boxOf(ring).height + bottom + pagesFoot());
    const isUnderWords = isBand ? isAtHead : !areSideBySide(words, ring);
    const isUnderPicture = !isAtHead && !target.closest("[part~=screen]");
    const top = (isUnderPicture ? held : 0) + (isUnderWords ? height : 0);
    if (mayScroll) bringIntoView(ring, { top, bottom });
  }

  /** Back to the picture, where the visitor will begin. */
  leadHome(): void {
    const screen = screenIn(this.desk);
    if (screen) this.show(screen, true);
  }

  /** Puts the room back as it was, but for the drawers around what the visitor has `touched`. */
  withdraw(touched?: Element): void {
    this.#openOnly(touched ? drawersAround(touched) : []);
    this.#opened.clear();
    this.#shown = undefined;
    this.#ring.remove();
    this.#mark("data-pointed", []);
    this.#mark("data-wanted", []);
    this.desk.room.removeAttribute("data-touring");
  }

  /** A picture that is held is in view anywhere, so it is let go while its own place is looked for. */
  #withPictureLoose<Result>(look: () => Result): Result {
    const { dataset } = this.desk.room;
    const was = dataset.picture;
    if (was) dataset.picture = "loose";
    const result = look();
    if (was) dataset.picture = was;
    return result;
  }

  #openOnly(drawers: HTMLDetailsElement[]): void {
    for (const drawer of this.#opened) {
      if (drawers.includes(drawer)) continue;
      drawer.open = false;
      this.#opened.delete(drawer);
    }
    for (const drawer of drawers.filter(({ open }) => !open)) {
      drawer.open = true;
      this.#opened.add(drawer);
    }
  }

  #mark(attribute: string, elements: Element[]): void {
    for (const marked of all(this.desk.room, `[${attribute}]`)) {
      if (!elements.includes(marked)) marked.removeAttribute(attribute);
    }
    for (const element of elements) element.toggleAttribute(attribute, true);
  }
}
