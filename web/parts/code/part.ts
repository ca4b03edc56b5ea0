// The source that is inside the exhibit's tag, to edit and run. It is plain text until the workbench
// has come, and lent it an editor.

import { one } from "../../common/dom.ts";
import type { Part } from "../../element/machine.ts";
import { codeHeight, sourceIn } from "../../element/source.ts";
import type {} from "../shared/code.ts";
import markup from "./markup.html";

const FEWEST_LINES = 2;
const MOST_LINES = 200;

function checkLines(lines: string | null): void {
  const count = Number(lines ?? FEWEST_LINES);
  if (count >= FEWEST_LINES && count <= MOST_LINES) return;
  throw new Error(
    `lines="${lines}" will not do: write a number from ${FEWEST_LINES} to ${MOST_LINES}`,
  );
}

function checkLabel(label: string, source: string): void {
  const labels: string[] = source.match(/^\w+(?=,)/gm) ?? [];
  if (labels.includes(label)) return;
  throw new Error(
    `the source has no label “${label}”: put one of its labels in at`,
  );
}

export const part: Part = {
  markup,

  connect(root, { exhibit, events, ended }) {
    const source = sourceIn(exhibit.element) ?? "";
    // Its figure; or in a room, the exhibit.
    const tag = (root.getRootNode() as ShadowRoot).host;
    const at = tag.getAttribute("at")?.trim();
    checkLines(tag.getAttribute("lines"));
    if (at) checkLabel(at, source);

    root.style.height = codeHeight(source, tag);
    one(root, "pre").textContent = source;
    events.follow("sourceOnBench", (lend) => lend(root, ended, at));
  },
};
