import { InputRule } from "@tiptap/core";
import { CodeBlock as BaseCodeBlock } from "@tiptap/extension-code-block";
import { TextSelection, type Transaction } from "@tiptap/pm/state";
import { closest, inEmptyItem } from "./placement";

export const CodeBlock = BaseCodeBlock.extend({
  content: "(text | control)*",
  // Ahead of lists, or Enter after a fence would start the next item.
  priority: 101,
  // Its own paste handler rewrites line ends.
  addProseMirrorPlugins: () => [],

  addInputRules() {
    return [
      new InputRule({
        find: /^(?:```|~~~)([\w+#.-]{1,30})?\s$/,
        handler: ({ state: { tr }, range, match }) => {
          if (closest(tr.selection.$from, "table")) return null;
          tr.delete(range.from, range.to);
          startCodeBlock(tr, match[1]);
          return undefined;
        },
      }),
    ];
  },

  addCommands() {
    return {
      toggleCodeBlock:
        () =>
        ({ tr, commands, dispatch }) => {
          const { $from } = tr.selection;
          if ($from.parent.type === this.type) return commands.setParagraph();
          if (closest($from, "table")) return false;
          if (dispatch) startCodeBlock(tr);
          return true;
        },
    };
  },
});

/** A list item must start with text, so there the code goes under the step. */
function startCodeBlock(tr: Transaction, language?: string) {
  const { $from, from, to } = tr.selection;
  const code = tr.doc.type.schema.node("codeBlock", { language });

  if (!$from.parent.isTextblock || $from.depth < 2 || $from.index(-1) > 0) {
    tr.setBlockType(from, to, code.type, code.attrs);
    return;
  }
  let at = $from.after();
  if (inEmptyItem($from) && $from.index(-2) > 0) {
    at = $from.before(-1) - 1;
    tr.delete($from.before(-1), $from.after(-1));
  }
  tr.insert(at, code).setSelection(TextSelection.create(tr.doc, at + 1));
}
