import { Extension, type Editor } from "@tiptap/core";
import { closeHistory } from "@tiptap/pm/history";
import { Plugin, TextSelection } from "@tiptap/pm/state";
import type { EditorView } from "@tiptap/pm/view";
import { closest } from "../schema/placement";
import { insertText } from "./insert-text";
import { isFromEditor, isWorthReading, saysTheSame } from "./pasted-html";

declare module "@tiptap/core" {
  interface EditorEvents {
    files: { files: File[] };
    picturesLeftOut: object;
  }
}

/**
 * Pasting and dropping. The clipboard's plain text is what is trusted: its HTML
 * is used only to keep formatting, and only if it reads the same.
 */
export const Clipboard = Extension.create({
  name: "clipboard",
  priority: 1000,
  addProseMirrorPlugins() {
    return [clipboardPlugin(this.editor)];
  },
});

function clipboardPlugin(editor: Editor) {
  // A paste event does not say whether Shift asked for plain text.
  let literal = false;

  function receive(view: EditorView, data: DataTransfer, asText = false) {
    const text = data.getData("text/plain");
    // An office program adds a picture of the text that was copied.
    const isDocument = text && data.types.includes("text/html");
    if (data.files.length && !isDocument) {
      editor.emit("files", { files: [...data.files] });
    } else if (text) {
      const { tr } = view.state;
      insertText(tr, text, asText);
      view.dispatch(closeHistory(tr).scrollIntoView());
    }
  }

  function readsHtml({ state }: EditorView, data: DataTransfer): boolean {
    const html = data.getData("text/html");
    const text = data.getData("text/plain");
    const { $from } = state.selection;

    if (!html || (data.files.length && !text)) return false;
    if (!text) return true;
    if (literal || $from.parent.type.spec.code) return false;
    if (closest($from, "table")) return /<table[\s>]/i.test(html);
    return isFromEditor(html) || isWorthReading(html, text);
  }

  return new Plugin({
    props: {
      handleDOMEvents: {
        keydown(_view, { shiftKey, key }) {
          literal = shiftKey && key.toLowerCase() === "v";
        },
        keyup() {
          literal = false;
        },
        paste(view, event) {
          const data = event.clipboardData;
          if (!data) return false;
          const isPage = data.getData("text/plain") || !data.files.length;
          if (isPage && /<img\s/i.test(data.getData("text/html"))) {
            editor.emit("picturesLeftOut", {});
          }
          if (readsHtml(view, data)) return false;

          event.preventDefault();
          receive(view, data, literal);
          return true;
        },
        drop(view, event) {
          if (view.dragging || !event.dataTransfer) return false;
          event.preventDefault();
          const { clientX: left, clientY: top } = event;
          const { doc, tr, selection } = view.state;
          const at = view.posAtCoords({ left, top })?.pos ?? selection.to;
          view.dispatch(tr.setSelection(TextSelection.near(doc.resolve(at))));
          receive(view, event.dataTransfer);
          view.focus();
          return true;
        },
      },
      handlePaste(view, { clipboardData: data }, slice) {
        const text = data?.getData("text/plain");
        if (!data || !text || isFromEditor(data.getData("text/html"))) {
          return false;
        }
        if (saysTheSame(slice, text)) return false;
        receive(view, data);
        return true;
      },
    },
  });
}
