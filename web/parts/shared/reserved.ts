// Words that change, in a space that does not.

import { html, type Markup } from "../../common/html.ts";

/** It is always as high as `longest` would be. The words go in its `<p>`. */
export function reserved(longest: string, words: Markup = html``): Markup {
  return html`<div class="reserved" part="words" data-longest="${longest}"><p>${words}</p></div>`;
}
