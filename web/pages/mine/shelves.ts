// The page's sections: one for each exhibit, one for the rest, and one for what was deleted.

import { all, one, setText } from "../../common/dom.ts";
import type { Work } from "../../store/work.ts";
import { Card, type Page } from "./card.ts";

/** Of the visits that kept themselves, a section shows so many until it is asked for all. */
const VISITS_SHOWN = 4;

/** Leaves a list alone if it has these already, since moving a card would take the focus from it. */
function setChildren(list: HTMLElement, elements: HTMLElement[]): void {
  const isSame =
    elements.length === list.children.length &&
    elements.every((element, index) => element === list.children[index]);
  if (!isSame) list.replaceChildren(...elements);
}

export class Shelves {
  readonly #sections = all(document.body, "section[data-holds]");
  /** By their works' ids. */
  readonly #cards = new Map<string, Card>();
  /** The sections that have been asked for all their visits. */
  readonly #unfolded = new Set<HTMLElement>();

  constructor(readonly page: Page) {
    for (const section of this.#sections) {
      one(section, "[name=more]").addEventListener("click", () => {
        this.#unfolded.add(section);
        this.show();
      });
    }
  }

  show(): void {
    const { store } = this.page;
    const everything = store.everything();
    for (const section of this.#sections) {
      const works = everything.filter(
        (work) => this.#sectionOf(work) === section.dataset.holds,
      );
      this.#showSection(section, works);
    }
    for (const id of this.#cards.keys()) {
      if (!store.find(id)) this.#cards.delete(id);
    }
    one(document, ".empty").hidden = everything.length > 0;
  }

  #sectionOf(work: Work): string {
    if (work.deletedAt) return "deleted";
    return this.page.describer.roomOf(work)?.name ?? "other";
  }

  #showSection(section: HTMLElement, works: Work[]): void {
    const visits = works.filter(({ kind }) => kind === "visit");
    const isUnfolded = this.#unfolded.has(section);
    const folded = new Set(isUnfolded ? [] : visits.slice(VISITS_SHOWN));
    const shown = works.filter((work) => !folded.has(work));
    const cards = shown.map((work) => this.#showCard(work));
    setChildren(one(section, "ul"), cards);
    section.hidden = works.length === 0;

    const more = one(section, "[name=more]");
    more.hidden = folded.size === 0;
    setText(more, `Show ${folded.size} more from earlier visits`);
  }

  #showCard(work: Work): HTMLElement {
    const card = this.#cards.get(work.id) ?? new Card(this.page, work);
    this.#cards.set(work.id, card);
    card.show(work);
    return card.element;
  }
}
