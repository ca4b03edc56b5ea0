// Brings a part `code` to life: a small editor for the source inside the tag, and its three buttons.

import type { Complaint } from "#workbench";
import { all, onButton, one, setText } from "../../common/dom.ts";
import { withCommas } from "../../common/words.ts";
import { Editor } from "./editor.ts";
import { explain, isInstruction } from "./explaining.ts";
import type { PageSource } from "./page-source.ts";

function statusOf({ mistake, program }: PageSource): string {
  if (mistake) return `Line ${mistake.line} has a mistake.`;
  if (!program.isUpToDate) return "Changed. Press Run to try it.";
  const { length } = program.running.words;
  return `${withCommas(length)} ${length === 1 ? "word" : "words"} of memory`;
}

function lineOfLabel(text: string, label: string): number {
  return 1 + text.split("\n").findIndex((line) => line.startsWith(`${label},`));
}

/** `root` holds the markup of `parts/code`. */
export function connectCode(
  root: HTMLElement,
  source: PageSource,
  ended: AbortSignal,
  at?: string,
): void {
  const { machine, panel } = source.bench;
  const undoButton = one<HTMLButtonElement>(root, "[name=undo]");

  function show(): void {
    if (editor.text !== source.text) editor.replace(source.text);
    undoButton.disabled = !source.program.isEdited;
    setText(one(root, ".status"), statusOf(source));
  }

  function check(): Complaint[] {
    const complaints = source.check();
    setText(one(root, ".status"), statusOf(source));
    return complaints;
  }

  function complain(): void {
    show();
    if (source.mistake) editor.complain(source.mistake);
  }

  function run(): void {
    if (source.run()) machine.player.play();
  }

  function undo(): void {
    // The button is about to be disabled.
    if (undoButton.matches(":focus")) one(root, "[name=run]").focus();
    source.undoEdits();
    run();
  }

  async function openWorkbench(): Promise<void> {
    source.putOnBench();
    await source.openWorkbench();
    panel.scrollIntoView({ block: "nearest" });
    one(panel, "[name=run]").focus({ preventScroll: true });
  }

  const place = one(root, ".editor");
  place.replaceChildren();
  const editor = new Editor(place, {
    changed: (text) => source.edit(text),
    check,
    explain: (word) => explain(source.program, word),
    isInstruction: (word) => isInstruction(source.program, word),
    run,
  });
  editor.open(source.text);
  if (at) editor.scrollTo(lineOfLabel(source.text, at));
  ended.addEventListener("abort", () => editor.destroy());

  for (const button of all<HTMLButtonElement>(root, "button"))
    button.disabled = false;
  onButton(root, ({ name }) => {
    if (name === "run") run();
    if (name === "undo") undo();
    if (name === "workbench") openWorkbench().catch(machine.report);
  });
  source.news.addEventListener("change", show, { signal: ended });
  source.news.addEventListener("refusal", complain, { signal: ended });
  root.toggleAttribute("data-live", true);
  complain();
}
