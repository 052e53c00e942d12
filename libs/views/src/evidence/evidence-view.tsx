import { RichTextView, type RichTextViewProps } from "@ronda/ui";
import { signEvidence } from "./endpoints";

/** Rich text whose files are private, and fetched by signed URL. */
export function EvidenceView(props: Omit<RichTextViewProps, "sign">) {
  return <RichTextView {...props} sign={signEvidence} />;
}
