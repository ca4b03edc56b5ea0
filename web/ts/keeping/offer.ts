// The bar that offers kept visits back.

import { one, write } from "../extra.ts";
import { addPanel, reveal } from "../panel.ts";
import { newestOf, type Work } from "../store/work.ts";
import { when } from "./dates.ts";
import type { Keeper } from "./keeper.ts";
import markup from "./offer.html";

/** The time machine lists them all. */
const MOST = 4;

export function offer(
  keeper: Keeper,
  words: string,
  works: Work[],
  declined?: () => void,
): void {
  const { context, store } = keeper;
  const [latest, ...earlier] = works.slice(0, MOST);
  if (!latest) return;

  const panel = addPanel(context, markup, {
    async resume({ value }): Promise<void> {
      // Another tab may have gone on with it since.
      const work = store
        .everything()
        .find(({ id }) => id === works[Number(value)]?.id);
      await keeper.open(work ?? latest);
      panel.hidden = true;
      context.element.play();
      one(context.root, "canvas").focus({ preventScroll: true });
    },
    close: () => declined?.(),
  });

  async function show(image: HTMLImageElement, work: Work): Promise<void> {
    const content = await store.read(newestOf(work).id).catch(() => undefined);
    if (content?.picture)
      Object.assign(image, { src: content.picture, hidden: false });
  }

  write(one(panel, "span"), words);
  void show(one(panel, "img"), latest);
  for (const [index, work] of earlier.entries()) {
    const button = document.createElement("button");
    const image = Object.assign(new Image(), { alt: "", hidden: true });
    button.name = "resume";
    button.value = `${index + 1}`;
    button.append(image, when(newestOf(work).at));
    one(panel, ".earlier").append(button);
    void show(image, work);
  }
  one(panel, ".earlier").hidden = earlier.length === 0;
  reveal(panel);
}
