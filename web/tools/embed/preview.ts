// The figure itself, on a scrap of a page.

import { all } from "../../common/dom.ts";
import { asTags, type Embedding } from "./snippets.ts";

/** Where an exhibit or a part says what is wrong. */
const ALERTS = ":host > .problem, .desk > [role=alert], .notice p";
/** An iframe's page has margins, and a reader's column may be narrower than the preview. */
const FRAME_SLACK = 24;
/** Until there is a figure to measure. */
const USUAL_FRAME = 720;

/** Without those of its buttons. */
function wordsOf({ childNodes }: Element): string {
  const texts = [...childNodes].filter((node) => node instanceof Text);
  return texts.map(({ data }) => data).join("");
}

export class Preview {
  /** What it shows, as JSON. */
  #shown = "";

  constructor(readonly page: HTMLElement) {}

  /** Its machine goes on, unless the figure is another. With none, it is freed. */
  show(embedding?: Embedding): void {
    const wanted = JSON.stringify(embedding) ?? "";
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.page.innerHTML = embedding ? asTags(embedding) : "";
    // It loads even off screen, so that its script's errors are found. It shows its own failure.
    this.page.querySelector("afterglow-exhibit")?.ready.catch(() => {});
  }

  /** What the figure now says is wrong, if anything. */
  get problem(): string {
    const words = [...this.page.children]
      .flatMap(({ shadowRoot }) => (shadowRoot ? all(shadowRoot, ALERTS) : []))
      .map(wordsOf);
    return [...new Set(words.filter(Boolean))].join(" ");
  }

  /** What an iframe of the same figure should have, unless its page lets it choose. */
  get frameHeight(): number {
    const range = document.createRange();
    range.selectNodeContents(this.page);
    const { height } = range.getBoundingClientRect();
    if (height === 0) return USUAL_FRAME;
    return Math.ceil(height) + FRAME_SLACK;
  }
}
