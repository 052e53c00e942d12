import { attachmentsOf, plainTextOf, RICH_TEXT_LIMITS } from "@ronda/domain";
import { Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { richTextIn } from "../convert/from-editor";

const LIMITED = ["characters", "blocks", "attachments"] as const;
type Limit = (typeof LIMITED)[number];

function measure(doc: Node): Record<Limit, number> {
  const value = richTextIn(doc);
  return {
    characters: plainTextOf(value).length,
    blocks: value.blocks.length,
    attachments: attachmentsOf(value).length,
  };
}

declare module "@tiptap/core" {
  interface EditorEvents {
    limitReached: { limit: Limit };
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
          const limit = LIMITED.find(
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
