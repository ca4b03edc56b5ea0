// What the debugger and the profiler show in the editor: two margins, and the line that is next.

import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { withCommas } from "../../common/words.ts";

/** All by line, counted from 1. */
export interface Marks {
  breakpoints: Set<number | undefined>;
  microseconds: Map<number | undefined, number>;
  next?: number;
}

export const setMarks = StateEffect.define<Marks>();

const marks = StateField.define<Marks>({
  create: () => ({ breakpoints: new Set(), microseconds: new Map() }),
  update: (old, { effects }) =>
    effects.findLast((effect) => effect.is(setMarks))?.value ?? old,
});

class TextMarker extends GutterMarker {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: TextMarker): boolean {
    return other.text === this.text;
  }

  override toDOM(): Node {
    return document.createTextNode(this.text);
  }
}

function margin(
  className: string,
  textOf: (marks: Marks, line: number) => string,
  onClick?: (line: number) => void,
): Extension {
  const column = gutter({
    class: className,
    lineMarker({ state }, { from }) {
      const line = state.doc.lineAt(from).number;
      return new TextMarker(textOf(state.field(marks), line));
    },
    lineMarkerChange: ({ state, startState }) =>
      state.field(marks) !== startState.field(marks),
    domEventHandlers: {
      click({ state }, { from }) {
        onClick?.(state.doc.lineAt(from).number);
        return true;
      },
    },
  });
  return [marks, column];
}

export function breakpointMargin(toggle: (line: number) => void): Extension {
  return margin(
    "breakpoints",
    ({ breakpoints }, line) => (breakpoints.has(line) ? "●" : ""),
    toggle,
  );
}

export const timeMargin = margin("microseconds", ({ microseconds }, line) => {
  const time = microseconds.get(line);
  return time === undefined ? "" : withCommas(Math.round(time));
});

export const nextLine = EditorView.decorations.compute(
  [marks, "doc"],
  (state) => {
    const { next } = state.field(marks);
    if (next === undefined || next > state.doc.lines) return Decoration.none;
    const { from } = state.doc.line(next);
    return Decoration.set(Decoration.line({ class: "next" }).range(from));
  },
);
