// Words that change, in a place that does not. steady.css goes with it.

import { html, type Markup } from "../../../common/html.ts";

/** A paragraph as high as `longest` would make it. The words go in its `span`. */
export function steadyCaption(longest: string): Markup {
  return html`<p class="steady caption" part="caption" data-longest="${longest}"><span></span></p>`;
}
