// The page's sections: one for each exhibit, one for the rest, and one for what was deleted.

import { all, one, write } from "../extra.ts";
import type { Work } from "../store/work.ts";
import { Card, type Page } from "./card.ts";

/** Of the visits that kept themselves, a section shows so many until it is asked for all. */
const VISITS_SHOWN = 4;

export class Shelves {
  #cards = new Map<string, Card>();
  readonly #unfolded = new Set<HTMLElement>();

  constructor(readonly page: Page) {
    for (const section of this.#sections) {
      one(section, "[name=more]").addEventListener("click", () => {
        this.#unfolded.add(section);
        this.show();
      });
    }
  }

  get #sections(): HTMLElement[] {
    return all(document.body, "section[data-holds]");
  }

  #placeOf(work: Work): string {
    return work.deletedAt
      ? "deleted"
      : (this.page.describer.roomOf(work)?.name ?? "other");
  }

  show(): void {
    const everything = this.page.store.everything();
    const cards = new Map<string, Card>();
    for (const section of this.#sections) {
      const works = everything.filter(
        (work) => this.#placeOf(work) === section.dataset.holds,
      );
      const visits = works.filter(({ kind }) => kind === "visit");
      const folded = new Set(
        this.#unfolded.has(section) ? [] : visits.slice(VISITS_SHOWN),
      );
      const elements = works
        .filter((work) => !folded.has(work))
        .map((work) => {
          const card = this.#cards.get(work.id) ?? new Card(this.page, work);
          cards.set(work.id, card);
          card.show(work);
          return card.element;
        });
      const list = one(section, "ul");
      // Moving a card would take the focus from it.
      const isSame = (element: Element, at: number): boolean =>
        element === list.children[at];
      if (elements.length !== list.children.length || !elements.every(isSame))
        list.replaceChildren(...elements);
      section.hidden = works.length === 0;
      one(section, "[name=more]").hidden = folded.size === 0;
      write(
        one(section, "[name=more]"),
        `Show ${folded.size} more from earlier visits`,
      );
    }
    this.#cards = cards;
    one(document, ".empty").hidden = everything.length > 0;
  }
}
