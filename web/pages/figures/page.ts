// The manual of parts. Its figures need no script of this page's: this only copies their snippets.

import { inMuseum } from "../../common/address.ts";
import { onButton, one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";

/** How long a button says that it has copied. */
const COPIED_MS = 4000;

async function copy(button: HTMLElement): Promise<void> {
  const code = one(button.parentElement as HTMLElement, "code");
  const script = html`<script type="module" src="${inMuseum("afterglow.js").href}"></script>`;
  const snippet = code.textContent.trim();
  try {
    await navigator.clipboard.writeText(`${script.html}\n${snippet}\n`);
    button.textContent = "Copied";
  } catch {
    // A page that came over plain HTTP may not write to the clipboard.
    if (!snippet.startsWith(script.html)) code.prepend(`${script.html}\n`);
    getSelection()?.selectAllChildren(code);
    button.textContent = "Now press Ctrl+C";
  }
  setTimeout(() => {
    button.textContent = "Copy";
  }, COPIED_MS);
}

onButton(one(document, "main"), (button) => {
  if (button.name === "copy") void copy(button);
});
