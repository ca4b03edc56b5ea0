// What a guest can take home: each as a file, and as a link to the public museum if it has an address.

import { fromBase64Url } from "../../common/base64url.ts";
import { all, one } from "../../common/dom.ts";
import { download } from "../../common/files.ts";
import { html } from "../../common/html.ts";
import { MAX_LINK } from "../../element/moment.ts";
import type { Given } from "../../store/keepsakes.ts";

/** By item. A phone that rejoins may be given the same one again. */
const moments = new WeakMap<Element, string>();

export function addKeepsake(
  root: HTMLElement,
  { title, exhibit, moment, home }: Given,
): void {
  const earlier = all(root, "li").find(
    ({ dataset }) => dataset.title === title,
  );
  if (earlier && moments.get(earlier) === moment) return;

  const link = home && `${home}exhibits/${exhibit}/#moment=${moment}`;
  const hasLink = !!link && link.length <= MAX_LINK;
  const item = document.createElement("li");
  item.dataset.title = title;
  item.innerHTML = html`
    <span>${title}</span>
    <button aria-label="Download ${title}">Download</button>
    ${hasLink && html`<a href="${link}" target="_blank" aria-label="Link to ${title}">Link</a>`}`.html;
  one(item, "button").addEventListener("click", () =>
    download(`${title}.afterglow`, fromBase64Url(moment)),
  );
  moments.set(item, moment);
  earlier?.remove();
  one(root, "ul").prepend(item);
  one(root, ".about-links").hidden = !root.querySelector("li a");
  root.hidden = false;
}
