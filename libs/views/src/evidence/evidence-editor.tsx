import { useCan } from "@ronda/auth";
import { RichTextEditor, type RichTextEditorProps } from "@ronda/ui";
import { signEvidence, uploadEvidence, useEvidenceLimit } from "./endpoints";

export type EvidenceEditorProps = Omit<
  RichTextEditorProps,
  "upload" | "sign" | "maxFileBytes"
>;

/** Put it in a `<form>`: it holds the form back while a file is uploading. */
export function EvidenceEditor(props: EvidenceEditorProps) {
  return (
    <RichTextEditor
      {...props}
      upload={useCan()("file:upload") ? uploadEvidence : undefined}
      sign={signEvidence}
      maxFileBytes={useEvidenceLimit()}
    />
  );
}
