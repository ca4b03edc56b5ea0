// The kiosk's page: its operator's form, or, if the address says to run, the kiosk itself.

import { one } from "../../common/dom.ts";
import { Kiosk } from "./kiosk.ts";
import { offerFetching } from "./offline.ts";
import { readSettings } from "./setup.ts";

const form = one<HTMLFormElement>(document, "form");
const settings = readSettings(form);
if (settings) {
  form.remove();
  void customElements
    .whenDefined("afterglow-exhibit")
    .then(() => new Kiosk(one(document, ".kiosk"), settings));
} else offerFetching(form);
