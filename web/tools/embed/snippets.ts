// The three ways to put an exhibit in another page.

import { inMuseum } from "../../common/address.ts";

export interface Embedding {
  name: string;
  title: string;
  /** The element's other attributes. */
  settings: Record<string, string>;
}

/** The browser writes the markup, so that every value is quoted as it must be. */
function element(
  tag: string,
  attributes: Record<string, string>,
  inner = "",
): string {
  // A document of its own, in which nothing loads.
  const made = document.implementation.createHTMLDocument().createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    made.setAttribute(name, value);
  made.innerHTML = inner;
  return made.outerHTML;
}

export function exhibitTag({ name, settings }: Embedding): string {
  return element("afterglow-exhibit", { name, ...settings });
}

export function withScript(embedding: Embedding): string {
  const script = element("script", {
    type: "module",
    src: inMuseum("afterglow.js").href,
  });
  return `${script}\n${exhibitTag(embedding)}`;
}

export function inFrame({ name, title, settings }: Embedding): string {
  const page = inMuseum(`embed/${name}/`);
  page.search = new URLSearchParams(settings).toString();
  return element("iframe", {
    src: page.href,
    title,
    width: "100%",
    height: "720",
    allow: "autoplay; gamepad",
    loading: "lazy",
  });
}

export function asLinkedPicture({ name, title, settings }: Embedding): string {
  const picture = element("img", {
    src: inMuseum(`exhibits/${name}/card.jpg`).href,
    alt: `Play ${title} at Afterglow`,
    width: "600",
    height: "315",
  });
  const room = inMuseum(`exhibits/${name}/`);
  if (settings.moment) room.hash = `moment=${settings.moment}`;
  return element("a", { href: room.href }, picture);
}
