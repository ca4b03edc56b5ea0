// The one script that a page needs: it defines <afterglow-exhibit>.

import { AfterglowExhibit } from "./element.ts";

export type { ExhibitEvents, Loadable, ToolName } from "./public.ts";
export type { AfterglowExhibit };

if (!customElements.get("afterglow-exhibit")) {
  customElements.define("afterglow-exhibit", AfterglowExhibit);
}

declare global {
  interface HTMLElementTagNameMap {
    "afterglow-exhibit": AfterglowExhibit;
  }
}
