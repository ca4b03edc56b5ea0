// The source, in CodeMirror, with the debugger's and the profiler's marks beside it.

import {
  HighlightStyle,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, linter } from "@codemirror/lint";
import {
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutter,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { difference } from "./difference.ts";
import type { Complaint } from "./types.ts";

/** By line. */
export interface Marks {
  breakpoints: Set<number>;
  microseconds: Map<number, number>;
  next?: number;
}

export interface Owner {
  /** `moved` gives the line that each line from before the change has become. */
  changed(text: string, moved: (line: number) => number): void;
  /** For the file that is open. */
  check(): Complaint[];
  explain(word: string): string | undefined;
  isInstruction(word: string): boolean;
  toggleBreakpoint(line: number): void;
  run(): void;
}

const setMarks = StateEffect.define<Marks>();
const marks = StateField.define<Marks>({
  create: () => ({ breakpoints: new Set(), microseconds: new Map() }),
  update: (old, { effects }) =>
    effects.findLast((effect) => effect.is(setMarks))?.value ?? old,
});

class Note extends GutterMarker {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Note): boolean {
    return other.text === this.text;
  }

  override toDOM(): Node {
    return new globalThis.Text(this.text);
  }
}

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "#9aa59c" },
  { tag: tags.keyword, color: "#8fd3ff" },
  { tag: tags.labelName, color: "#ffd45e" },
  { tag: tags.number, color: "#c9e56a" },
  { tag: tags.string, color: "#ffb08a" },
]);

function language(owner: Owner): Extension {
  return StreamLanguage.define({
    token(stream): string | null {
      const isFresh = /(^|\s)$/.test(stream.string.slice(0, stream.pos));
      if (isFresh && stream.match(/^[/|].*/)) return "comment";
      if (stream.match(/^"[^"]*"/)) return "string";
      if (stream.sol() && stream.match(/^\w+(?=[,=])/)) return "labelName";
      if (!stream.match(/^\w+/)) stream.next();
      if (/^\d+$/.test(stream.current())) return "number";
      return owner.isInstruction(stream.current()) ? "keyword" : null;
    },
    languageData: {
      commentTokens: { line: "/" },
      closeBrackets: { brackets: [] },
    },
  });
}

function diagnostic(
  doc: Text,
  { place: [, number, column], is_error, message, help }: Complaint,
): Diagnostic {
  const line = doc.line(Math.min(number, doc.lines));
  const from = Math.min(line.from + column - 1, line.to);
  const length =
    doc.sliceString(from, line.to).match(/^\w+|^./)?.[0].length ?? 0;
  return {
    from,
    to: from + length,
    severity: is_error ? "error" : "warning",
    message: `${message}: ${help}`,
  };
}

function margin(
  name: string,
  textOf: (marks: Marks, line: number) => string,
  click?: (line: number) => void,
): Extension {
  const lineAt = (view: EditorView, from: number): number =>
    view.state.doc.lineAt(from).number;
  return gutter({
    class: name,
    lineMarker: (view, { from }) =>
      new Note(textOf(view.state.field(marks), lineAt(view, from))),
    lineMarkerChange: ({ state, startState }) =>
      state.field(marks) !== startState.field(marks),
    domEventHandlers: {
      click(view, { from }): boolean {
        click?.(lineAt(view, from));
        return true;
      },
    },
  });
}

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, owner: Owner) {
    const key = (
      name: string,
      action: () => void,
    ): { key: string; run(): boolean } => ({
      key: name,
      run(): boolean {
        action();
        return true;
      },
    });
    const explain = hoverTooltip(({ state }, at) => {
      const word = state.wordAt(at);
      const text = word && owner.explain(state.sliceDoc(word.from, word.to));
      const dom = Object.assign(document.createElement("p"), {
        textContent: text,
      });
      return word && text
        ? { pos: word.from, end: word.to, above: true, create: () => ({ dom }) }
        : null;
    });
    this.#extensions = [
      Prec.high(
        keymap.of([
          key("Mod-Enter", owner.run),
          key("F9", () => owner.toggleBreakpoint(this.line)),
        ]),
      ),
      margin(
        "breakpoints",
        (marks, line) => (marks.breakpoints.has(line) ? "●" : ""),
        owner.toggleBreakpoint,
      ),
      basicSetup,
      margin(
        "microseconds",
        (marks, line) =>
          marks.microseconds.get(line)?.toLocaleString("en") ?? "",
      ),
      marks,
      EditorView.decorations.compute([marks, "doc"], (state) => {
        const { next = 0 } = state.field(marks);
        const lines =
          next >= 1 && next <= state.doc.lines
            ? [state.doc.line(next).from]
            : [];
        return Decoration.set(
          lines.map((from) => Decoration.line({ class: "next" }).range(from)),
        );
      }),
      language(owner),
      syntaxHighlighting(COLOURS),
      indentUnit.of("\t"),
      EditorState.tabSize.of(8),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({
        "aria-label": "The source",
        tabindex: "0",
      }),
      EditorView.updateListener.of(
        ({ docChanged, changes, startState, state }) => {
          const moved = (line: number): number => {
            const { from } = startState.doc.line(
              Math.min(line, startState.doc.lines),
            );
            return state.doc.lineAt(changes.mapPos(from, 1)).number;
          };
          if (docChanged) owner.changed(`${state.doc}`, moved);
        },
      ),
      linter(
        ({ state }) =>
          owner.check().map((complaint) => diagnostic(state.doc, complaint)),
        {
          delay: 300,
        },
      ),
      explain,
    ];
    this.#view = new EditorView({
      parent,
      root: parent.getRootNode() as ShadowRoot,
    });
  }

  get line(): number {
    return this.#view.state.doc.lineAt(this.#view.state.selection.main.head)
      .number;
  }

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
      changes: difference(`${this.#view.state.doc}`, text),
    });
  }

  mark(shown: Marks): void {
    this.#view.dispatch({ effects: setMarks.of(shown) });
  }

  /** Scrolls the editor alone, so that the scope stays in view. */
  goTo(line: number): void {
    const { state, scrollDOM } = this.#view;
    const { from } = state.doc.line(Math.min(line, state.doc.lines));
    this.#view.dispatch({ selection: { anchor: from } });
    scrollDOM.scrollTop =
      this.#view.lineBlockAt(from).top - scrollDOM.clientHeight / 2;
  }

  destroy(): void {
    this.#view.destroy();
  }
}
