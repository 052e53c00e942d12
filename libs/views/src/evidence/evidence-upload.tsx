import {
  formatFileSize,
  Upload,
  useLanguage,
  type UploadProps,
} from "@ronda/ui";
import { signEvidence, uploadEvidence, useEvidenceLimit } from "./endpoints";
import { useTexts } from "./texts";

type EvidenceUploadProps = Omit<
  UploadProps,
  "upload" | "sign" | "anyType" | "maxBytes" | "helperText"
>;

/** A field of private files of any type. */
export function EvidenceUpload(props: EvidenceUploadProps) {
  const t = useTexts();
  const language = useLanguage();
  const limit = useEvidenceLimit();

  return (
    <Upload
      {...props}
      anyType
      maxBytes={limit}
      upload={uploadEvidence}
      sign={signEvidence}
      helperText={
        Number.isFinite(limit)
          ? t("anyFile", { size: formatFileSize(limit, language) })
          : undefined
      }
    />
  );
}
