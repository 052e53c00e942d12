import { Extension } from "@tiptap/core";
import { Plugin } from "@tiptap/pm/state";
import type { EditorView } from "@tiptap/pm/view";

/**
 * When a file or a sealed block appears right above the caret's empty line,
 * Chromium goes on showing the caret but ignores typing until it is set again.
 */
export const CaretRepair = Extension.create({
  name: "caretRepair",
  addProseMirrorPlugins: () => [
    new Plugin({
      view: () => ({
        update(view, before) {
          const changed = view.state.doc !== before.doc;
          if (!changed || !view.hasFocus() || !isUnderWidget(view)) return;
          getSelection()?.removeAllRanges();
          view.focus();
        },
      }),
    }),
  ],
});

function isUnderWidget({ state: { doc, selection } }: EditorView) {
  const { $from } = selection;
  const onEmptyLine = $from.parent.isTextblock && !$from.parent.childCount;
  return onEmptyLine && doc.resolve($from.before()).nodeBefore?.isAtom;
}
