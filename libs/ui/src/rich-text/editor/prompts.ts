import type { Node } from "@tiptap/pm/model";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import type { RichTextEditorProps } from "./editor-props";

type Prompts = Pick<RichTextEditorProps, "placeholder" | "prompts">;

/** Marks the empty lines that show a hint of what to write in them. */
export function promptsIn(doc: Node, { placeholder, prompts = {} }: Prompts) {
  const byHeading = new Map(Object.entries(prompts));
  const found: Decoration[] = [];

  doc.forEach((block, offset, index) => {
    const above = doc.maybeChild(index - 1);
    const prompt =
      above?.type.name === "heading"
        ? byHeading.get(above.textContent)
        : doc.childCount === 1 && placeholder;
    const line = emptyLineIn(block, offset);
    if (prompt && line !== undefined) {
      found.push(Decoration.node(line, line + 2, { "data-prompt": prompt }));
    }
  });
  return DecorationSet.create(doc, found);
}

/** Where a block's empty paragraph is, if that is all it holds. */
function emptyLineIn(block: Node, at: number): number | undefined {
  if (block.type.name === "paragraph") return block.childCount ? undefined : at;
  return block.childCount === 1
    ? emptyLineIn(block.child(0), at + 1)
    : undefined;
}
