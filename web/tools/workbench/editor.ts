// The source, in CodeMirror. Lines are counted from 1.

import { indentUnit } from "@codemirror/language";
import { type Diagnostic, linter } from "@codemirror/lint";
import {
  EditorState,
  type Extension,
  type Line,
  Prec,
  type Text,
} from "@codemirror/state";
import {
  EditorView,
  hoverTooltip,
  type KeyBinding,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { basicSetup, minimalSetup } from "codemirror";
import type { Complaint } from "#workbench";
import { sentence, withQuotes } from "../../common/words.ts";
import { complain, complaintUnderLine } from "./complaint.ts";
import { difference } from "./difference.ts";
import { highlighting } from "./highlighting.ts";
import {
  breakpointMargin,
  type Marks,
  nextLine,
  setMarks,
  timeMargin,
} from "./marks.ts";

/** The text is checked once the visitor has stopped typing for so long. */
const CHECK_DELAY_MS = 300;
const TAB_SIZE = 8;
const LINES_ABOVE_COMPLAINT = 1;

/** What the editor asks of whoever has the program, and tells them. */
export interface Owner {
  /** `moved` gives the line that each line from before the change has become. */
  changed(text: string, moved: (line: number) => number): void;
  /** For the file that is open. */
  check(): Complaint[];
  explain(word: string): string | undefined;
  isInstruction(word: string): boolean;
  /** Without it the editor is a small one, with no margins for the debugger. */
  toggleBreakpoint?(line: number): void;
  run(): void;
}

/** That line, or else the last. */
function lineOf(doc: Text, number: number): Line {
  return doc.line(Math.max(1, Math.min(number, doc.lines)));
}

function diagnosticOf(doc: Text, complaint: Complaint): Diagnostic {
  const line = lineOf(doc, complaint.line);
  const from = Math.min(line.from + complaint.column - 1, line.to);
  const [culprit = ""] = doc.sliceString(from, line.to).match(/^\w+|^./) ?? [];
  return {
    from,
    to: from + culprit.length,
    severity: complaint.isError ? "error" : "warning",
    message: withQuotes(`${complaint.message}: ${complaint.help}`),
  };
}

function checking(owner: Owner): Extension {
  const check = ({ state }: EditorView): Diagnostic[] =>
    owner.check().map((complaint) => diagnosticOf(state.doc, complaint));
  return linter(check, { delay: CHECK_DELAY_MS });
}

function explaining(owner: Owner): Extension {
  return hoverTooltip(({ state }, at) => {
    const word = state.wordAt(at);
    if (!word) return null;
    const explanation = owner.explain(state.sliceDoc(word.from, word.to));
    if (!explanation) return null;
    const dom = document.createElement("p");
    dom.textContent = explanation;
    return {
      pos: word.from,
      end: word.to,
      above: true,
      create: () => ({ dom }),
    };
  });
}

function tellingOfChanges(owner: Owner): Extension {
  return EditorView.updateListener.of(
    ({ docChanged, changes, startState, state }) => {
      if (!docChanged) return;
      const moved = (line: number): number => {
        const { from } = lineOf(startState.doc, line);
        return state.doc.lineAt(changes.mapPos(from, 1)).number;
      };
      owner.changed(state.doc.toString(), moved);
    },
  );
}

function binding(key: string, action: () => void): KeyBinding {
  return {
    key,
    run(): boolean {
      action();
      return true;
    },
  };
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, owner: Owner) {
    const { toggleBreakpoint } = owner;
    this.#extensions = [
      Prec.high(keymap.of([binding("Mod-Enter", owner.run)])),
      toggleBreakpoint
        ? this.#forDebugging(toggleBreakpoint)
        : [minimalSetup, lineNumbers(), complaintUnderLine],
      highlighting(owner.isInstruction),
      indentUnit.of("\t"),
      EditorState.tabSize.of(TAB_SIZE),
      EditorView.contentAttributes.of({
        "aria-label": "The source",
        tabindex: "0",
      }),
      tellingOfChanges(owner),
      checking(owner),
      explaining(owner),
    ];
    this.#view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** The line that the cursor is on. */
  get line(): number {
    const { doc, selection } = this.#view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Begins afresh, with nothing to undo. */
  open(text: string): void {
    this.#view.setState(
      EditorState.create({ doc: text, extensions: this.#extensions }),
    );
    this.#view.scrollDOM.scrollTop = 0;
  }

  /** As an edit, which can be undone. */
  replace(text: string): void {
    // Only the stretch that differs, so that the lines around it are still the same lines.
    this.#view.dispatch({
      changes: difference(this.text, text),
    });
  }

  mark(marks: Marks): void {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Scrolls the editor alone, so that the scope stays in view. */
  goTo(line: number): void {
    const { state, scrollDOM } = this.#view;
    const { from } = lineOf(state.doc, line);
    this.#view.dispatch({ selection: { anchor: from } });
    scrollDOM.scrollTop =
      this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }

  /** Puts a line at the top. */
  scrollTo(line: number): void {
    const view = this.#view;
    const { from } = lineOf(view.state.doc, line);
    view.scrollDOM.scrollTo(0, view.lineBlockAt(from).top);
    // A new editor only guesses its lines' height. This holds the line in place once it has measured them.
    view.dispatch({ effects: view.scrollSnapshot() });
  }

  /** Says what is wrong under its line, and brings both into view. */
  complain({ line, message, help }: Complaint): void {
    const { to } = lineOf(this.#view.state.doc, line);
    const words = sentence(`${message}: ${help}`);
    this.#view.dispatch({ effects: complain.of({ at: to, words }) });
    this.scrollTo(line - LINES_ABOVE_COMPLAINT);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #forDebugging(toggleBreakpoint: (line: number) => void): Extension {
    return [
      Prec.high(keymap.of([binding("F9", () => toggleBreakpoint(this.line))])),
      // Margins stand in this order, and `basicSetup` has the one for line numbers.
      breakpointMargin(toggleBreakpoint),
      basicSetup,
      timeMargin,
      nextLine,
    ];
  }
}
