// The Embed button's panel: three snippets, and a preview.

import markup from "../embed/panel.html";
import { type Context, one, type Tools } from "../extra.ts";
import {
  addPanel,
  copy,
  focusUnlessPlaying,
  inMuseum,
  reveal,
} from "../panel.ts";
import { MAX_LINK } from "../time/moment.ts";

/** The browser writes the markup, so that every value is quoted as it must be. */
function html(
  tag: string,
  attributes: Record<string, string>,
  inner = "",
): string {
  const element = document.implementation
    .createHTMLDocument()
    .createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  element.innerHTML = inner;
  return element.outerHTML;
}

export function connect(context: Context): Tools["embed"] {
  const { element, name, title, report } = context;
  const field = (snippet: string): HTMLTextAreaElement =>
    one(panel, `[name=${snippet}]`);
  const panel = addPanel(context, markup, {
    copy: (button) => copy(field(button.value), button),
    close: () => one(panel, ".preview").replaceChildren(),
  });
  const form = one<HTMLFormElement>(panel, "form");

  async function show(): Promise<void> {
    const settings = Object.fromEntries(
      [...new FormData(form)].filter(([, value]) => value),
    ) as Record<string, string>;
    if (settings.moment) settings.moment = await element.moment();
    if ((settings.moment?.length ?? 0) > MAX_LINK) {
      throw new Error(
        "this moment is too big for a tag: save it as a file, and name that in src",
      );
    }
    const query = `${new URLSearchParams(settings)}`;
    const tag = html("afterglow-exhibit", { name, ...settings });
    field("tag").value =
      `${html("script", { type: "module", src: `${inMuseum("afterglow.js")}` })}\n${tag}`;
    const src = `${inMuseum(`embed/${name}/`)}${query && "?"}${query}`;
    field("frame").value = html("iframe", {
      src,
      title,
      width: "100%",
      height: "720",
      allow: "autoplay; gamepad",
      loading: "lazy",
    });
    const picture = html("img", {
      src: `${inMuseum(`exhibits/${name}/card.jpg`)}`,
      alt: `Play ${title} at Afterglow`,
      width: "600",
      height: "315",
    });
    field("picture").value = html(
      "a",
      {
        href: `${inMuseum(`exhibits/${name}/`)}${settings.moment ? `#moment=${settings.moment}` : ""}`,
      },
      picture,
    );
    one(panel, ".preview").innerHTML = tag;
  }

  form.addEventListener("input", () => show().catch(report));
  return {
    async open(): Promise<void> {
      reveal(panel);
      await show();
      focusUnlessPlaying(context, one(panel, "select"));
      panel.scrollIntoView();
    },
  };
}
