import { findChildren, type Editor } from "@tiptap/core";
import {
  Dropcursor,
  Gapcursor,
  TrailingNode,
  UndoRedo,
} from "@tiptap/extensions";
import { useEditor } from "@tiptap/react";
import { useLayoutEffect, useRef, useState } from "react";
import { richTextIn } from "../convert/from-editor";
import { editorContentOf } from "../convert/to-editor";
import { TEXT_EXTENSIONS } from "../schema/extensions";
import { CaretRepair } from "./caret-repair";
import { Clipboard } from "./clipboard";
import type { RichTextEditorProps } from "./editor-props";
import { Limits } from "./limits";
import { WIDGET_EXTENSIONS } from "./node-views";
import { promptsIn } from "./prompts";

const EXTENSIONS = [
  ...TEXT_EXTENSIONS,
  ...WIDGET_EXTENSIONS,
  CaretRepair,
  Clipboard,
  Limits,
  Dropcursor,
  Gapcursor,
  TrailingNode,
  UndoRedo,
];

/** The editor as a controlled field: it reports each change and follows `value`. */
export function useTextEditor(
  props: RichTextEditorProps,
  attributes: Record<string, string>,
) {
  const { value, onChange, onBlur } = props;
  const [content] = useState(() => editorContentOf(value));
  /** The value that the editor shows. Forms hand back copies, hence the JSON. */
  const shown = useRef<string>(null);

  const editor = useEditor({
    extensions: EXTENSIONS,
    content,
    editorProps: {
      decorations: ({ doc }) => promptsIn(doc, props),
      // Room for the bars that stick to the top and bottom of the page.
      scrollMargin: 120,
      scrollThreshold: 120,
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        // Phones would rewrite payloads, and spell checkers upload them.
        autocapitalize: "off",
        autocorrect: "off",
        spellcheck: "false",
        ...attributes,
      },
    },
    onMount: ({ editor }) => startAtFirstBlank(editor),
    onBlur: () => onBlur?.(),
    onUpdate({ editor }) {
      const next = richTextIn(editor.state.doc);
      const json = JSON.stringify(next);
      if (json === shown.current) return;
      shown.current = json;
      onChange(next);
    },
  });

  useLayoutEffect(() => {
    const json = JSON.stringify(value);
    if (shown.current !== null && shown.current !== json) {
      editor
        .chain()
        .setMeta("addToHistory", false)
        .setContent(editorContentOf(value), { emitUpdate: false })
        .run();
    }
    shown.current = json;
  }, [editor, value]);

  return editor;
}

/** Someone who tabs into a template writes under its first heading, not in it. */
function startAtFirstBlank(editor: Editor) {
  const [blank] = findChildren(
    editor.state.doc,
    (node) => node.isTextblock && node.childCount === 0,
  );
  if (blank) editor.commands.setTextSelection(blank.pos + 1);
}
