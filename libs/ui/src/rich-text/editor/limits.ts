import {
  measureRichText,
  RICH_TEXT_LIMITS,
  RICH_TEXT_MEASURES,
  type RichTextMeasure,
} from "@ronda/domain";
import { Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { richTextIn } from "../convert/from-editor";

const measure = (doc: Node) => measureRichText(richTextIn(doc));

declare module "@tiptap/core" {
  interface EditorEvents {
    limitReached: { limit: RichTextMeasure };
  }
}

/** Refuses a change that would take the text past a limit, and keeps the rest. */
export const Limits = Extension.create({
  name: "limits",

  addProseMirrorPlugins() {
    return [
      new Plugin({
        filterTransaction: ({ docChanged, doc, before }) => {
          if (!docChanged) return true;
          const size = measure(doc);
          const limit = RICH_TEXT_MEASURES.find(
            (name) =>
              size[name] > RICH_TEXT_LIMITS[name] &&
              size[name] > measure(before)[name],
          );
          if (limit) this.editor.emit("limitReached", { limit });
          return !limit;
        },
      }),
    ];
  },
});
