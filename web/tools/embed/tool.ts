// The Embed button's panel: three snippets, and a preview.

import { one } from "../../common/dom.ts";
import type { Desk, Tools } from "../../element/desk.ts";
import type { Machine } from "../../element/machine.ts";
import { MAX_LINK } from "../../element/moment.ts";
import {
  addPanel,
  copy,
  focusUnlessPlaying,
  reveal,
} from "../../element/panel.ts";
import markup from "./markup.html";
import {
  asLinkedPicture,
  exhibitTag,
  inFrame,
  withScript,
} from "./snippets.ts";

/** The form's fields are named for the attributes that they set. */
async function readSettings(
  form: HTMLFormElement,
  desk: Desk,
): Promise<Record<string, string>> {
  const settings: Record<string, string> = {};
  for (const [name, value] of new FormData(form)) {
    if (value) settings[name] = String(value);
  }
  if (settings.moment) {
    const timeMachine = await desk.tool("time-machine");
    settings.moment = await timeMachine.moment();
    if (settings.moment.length > MAX_LINK) {
      throw new Error(
        "this moment is too big for a tag: save it as a file, and name that in src",
      );
    }
  }
  return settings;
}

export function connect(machine: Machine, desk: Desk): Tools["embed"] {
  const { name, description } = machine.exhibit;
  const field = (snippet: string): HTMLTextAreaElement =>
    one(panel, `[name=${snippet}]`);
  const panel = addPanel(machine, desk, markup, {
    copy: (button) => copy(field(button.value), button),
    close: () => one(panel, ".preview").replaceChildren(),
  });
  const form = one<HTMLFormElement>(panel, "form");

  async function show(): Promise<void> {
    const embedding = {
      name,
      title: description.title,
      settings: await readSettings(form, desk),
    };
    field("tag").value = withScript(embedding);
    field("frame").value = inFrame(embedding);
    field("picture").value = asLinkedPicture(embedding);
    one(panel, ".preview").innerHTML = exhibitTag(embedding);
  }

  form.addEventListener("input", () => show().catch(machine.report));
  return {
    async open(): Promise<void> {
      reveal(panel);
      await show();
      focusUnlessPlaying(machine, one(panel, "select"));
      panel.scrollIntoView();
    },
  };
}
