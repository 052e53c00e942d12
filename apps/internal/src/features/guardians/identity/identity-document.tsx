import Download from "@mui/icons-material/FileDownloadOutlined";
import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { isPicture } from "@ronda/domain";
import { useState } from "react";
import { useTexts } from "./texts";

export function IdentityDocument(props: { url: string; content_type: string }) {
  const t = useTexts();
  const [hasFailed, setFailed] = useState(false);

  if (!isPicture(props.content_type)) {
    return (
      <>
        <Button href={props.url} download startIcon={<Download />}>
          {t("download")}
        </Button>
        <Typography variant="caption" color="textSecondary">
          {t("downloadHint")}
        </Typography>
      </>
    );
  }
  if (hasFailed) return <Alert severity="error">{t("pictureFailed")}</Alert>;
  return (
    <Box
      component="img"
      src={props.url}
      alt={t("picture")}
      draggable={false}
      onError={() => setFailed(true)}
      sx={{ maxWidth: "100%", maxHeight: "80vh", borderRadius: 0.75 }}
    />
  );
}
