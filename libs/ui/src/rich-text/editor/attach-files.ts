import type { Editor } from "@tiptap/core";
import type { UploadFile } from "../../upload/file-access";
import { Transfer } from "../../upload/transfer";
import { insertBlocks } from "../schema/placement";

/** Starts the uploads, each holding its place at the caret. */
export function attachFiles(editor: Editor, files: File[], upload: UploadFile) {
  const blocks = files.map((file) => {
    const transfer = new Transfer(file, upload);
    transfer.subscribe(() => {
      if (transfer.getState().status !== "done" || editor.isDestroyed) return;
      // Any transaction makes the document swap the placeholder for the file.
      editor.view.dispatch(editor.state.tr);
    });
    transfer.start();
    return editor.schema.node("pendingFile", { transfer });
  });

  const { tr } = editor.state;
  insertBlocks(tr, blocks);
  editor.view.dispatch(tr.scrollIntoView());
  editor.view.focus();
}
