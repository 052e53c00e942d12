import { RICH_TEXT_LIMITS } from "@ronda/domain";
import { wrappingInputRule } from "@tiptap/core";
import {
  BulletList,
  ListItem,
  ListKeymap,
  OrderedList,
} from "@tiptap/extension-list";

const Steps = OrderedList.extend({
  addAttributes: () => ({
    start: {
      default: 1,
      parseHTML: (element) => {
        const start = element.getAttribute("start") ?? "";
        return /^\d{1,9}$/.test(start) ? Number(start) : 1;
      },
    },
  }),
  addInputRules() {
    return [
      wrappingInputRule({
        find: /^(\d{1,9})\.\s$/,
        type: this.type,
        getAttributes: ([, number]) => ({ start: Number(number) }),
        joinPredicate: ([, number], list) =>
          list.attrs.start + list.childCount === Number(number),
      }),
    ];
  },
  // Its own paste handler takes "a. " and "i. " for numbers.
  addProseMirrorPlugins: () => [],
});

const Item = ListItem.extend({
  addKeyboardShortcuts() {
    const { editor } = this;

    return {
      ...this.parent?.(),
      Enter: () => {
        const { $from, empty } = editor.state.selection;
        if ($from.parent.type.spec.code) return false;

        const followsEvidence =
          empty &&
          $from.depth > 1 &&
          $from.node(-1).type === this.type &&
          $from.index(-1) > 0 &&
          !$from.parent.content.size;
        if (!followsEvidence) return editor.commands.splitListItem(this.name);

        // The empty line under a step's code or picture becomes the next step.
        editor.view.dispatch(editor.state.tr.split($from.before()));
        return true;
      },
      Tab: () => {
        // Each level of a list is two levels of the document.
        const level = (editor.state.selection.$from.depth - 1) / 2;
        return (
          level <= RICH_TEXT_LIMITS.listDepth &&
          editor.commands.sinkListItem(this.name)
        );
      },
    };
  },
});

export const LISTS = [BulletList, Steps, Item, ListKeymap];
