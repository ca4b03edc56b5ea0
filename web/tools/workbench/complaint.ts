// The assembler's words about a mistake, in the editor under its line. The next edit takes them away.

import { StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  WidgetType,
} from "@codemirror/view";

/** `at` is the end of the line. */
export const complain = StateEffect.define<{ at: number; words: string }>();

class Words extends WidgetType {
  constructor(readonly words: string) {
    super();
  }

  override toDOM(): HTMLElement {
    const note = document.createElement("p");
    note.className = "complaint";
    note.part.add("complaint");
    note.role = "alert";
    note.textContent = this.words;
    return note;
  }
}

export const complaintUnderLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged }) {
    const news = effects.findLast((effect) => effect.is(complain))?.value;
    if (!news) return docChanged ? Decoration.none : old;
    const widget = new Words(news.words);
    const under = Decoration.widget({ widget, block: true, side: 1 });
    return Decoration.set(under.range(news.at));
  },
  provide: (field) => EditorView.decorations.from(field),
});
