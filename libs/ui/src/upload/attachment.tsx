import Close from "@mui/icons-material/CloseRounded";
import Download from "@mui/icons-material/FileDownloadOutlined";
import Button from "@mui/material/Button";
import { isPicture, visibleText, type AttachedFile } from "@ronda/domain";
import { useState } from "react";
import type { SignFile } from "./file-access";
import { FileRow } from "./file-row";
import { IconAction } from "./icon-action";
import { PicturePreview } from "./picture-preview";
import { useTexts } from "./texts";

interface AttachmentProps {
  file: AttachedFile;
  title?: string;
  sign: SignFile;
  previewHeight?: number;
  onRemove?: () => void;
}

/** A stored file: a picture is previewed, and any file can be downloaded. */
export function Attachment(props: AttachmentProps) {
  const { file, title, sign, previewHeight = 400, onRemove } = props;
  const t = useTexts();
  const [failed, setFailed] = useState<"preview" | "download">();
  const name = visibleText(title || file.name || t("unnamed"));

  async function download() {
    setFailed(undefined);
    try {
      const link = document.createElement("a");
      link.href = await sign(file);
      link.download = file.name ?? "";
      link.click();
    } catch {
      setFailed("download");
    }
  }

  return (
    <FileRow
      name={name}
      size={file.size}
      error={failed && t("openFailed")}
      preview={
        isPicture(file.content_type) &&
        failed !== "preview" && (
          <PicturePreview
            key={file.url}
            file={file}
            sign={sign}
            alt={name}
            maxHeight={previewHeight}
            onError={() => setFailed("preview")}
          />
        )
      }
      actions={
        <>
          {failed === "preview" && (
            <Button size="small" onClick={() => setFailed(undefined)}>
              {t("retry")}
            </Button>
          )}
          <IconAction label={t("download", { name })} onClick={download}>
            <Download />
          </IconAction>
          {onRemove && (
            <IconAction label={t("remove", { name })} onClick={onRemove}>
              <Close />
            </IconAction>
          )}
        </>
      }
    />
  );
}
