import { attachmentsOf, RICH_TEXT_LIMITS } from "@ronda/domain";
import type { Editor, EditorEvents } from "@tiptap/core";
import { useEffect, useState } from "react";
import { useFormatNumber } from "../../display";
import { useFileRules } from "../../upload/use-file-rules";
import { pendingFilesIn } from "../schema/pending-file";
import { attachFiles } from "./attach-files";
import type { RichTextEditorProps } from "./editor-props";
import { useTexts } from "./texts";

/** Uploads the files that reach the editor, and words whatever it turns away. */
export function useIntake(editor: Editor, props: RichTextEditorProps) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const [notices, setNotices] = useState<string[]>([]);
  const sortOut = useFileRules({
    anyType: true,
    maxBytes: props.maxFileBytes,
    maxFiles: RICH_TEXT_LIMITS.attachments,
  });

  function attach(files: File[]) {
    if (!props.upload) return setNotices([t("noFiles")]);
    const held =
      attachmentsOf(props.value).length +
      pendingFilesIn(editor.state.doc).length;
    const { accepted, refusals } = sortOut(files, held);
    setNotices(refusals);
    if (accepted.length) attachFiles(editor, accepted, props.upload);
  }

  useEffect(() => {
    const onFiles = ({ files }: EditorEvents["files"]) => attach(files);
    const onPictures = () => setNotices([t("picturesLeftOut")]);
    const onLimit = ({ limit }: EditorEvents["limitReached"]) =>
      setNotices([t(limit, { limit: formatNumber(RICH_TEXT_LIMITS[limit]) })]);

    editor
      .on("files", onFiles)
      .on("picturesLeftOut", onPictures)
      .on("limitReached", onLimit);
    return () => {
      editor
        .off("files", onFiles)
        .off("picturesLeftOut", onPictures)
        .off("limitReached", onLimit);
    };
  });

  return { attach, notices, dismiss: () => setNotices([]) };
}
