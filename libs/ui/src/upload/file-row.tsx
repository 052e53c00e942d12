import FileIcon from "@mui/icons-material/InsertDriveFileOutlined";
import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { PlainText } from "../display";
import { useLanguage } from "../texts";
import { formatFileSize } from "./file-size";

interface FileRowProps {
  name: string;
  size?: number;
  error?: string;
  /** Shown above the name. */
  preview?: ReactNode;
  /** Shown below the name. */
  progress?: ReactNode;
  actions: ReactNode;
}

export function FileRow(props: FileRowProps) {
  const { name, size, error, preview, progress, actions } = props;
  const language = useLanguage();

  return (
    <Box
      sx={{
        width: preview ? "fit-content" : 420,
        minWidth: "min(280px, 100%)",
        maxWidth: "100%",
        overflow: "hidden",
        whiteSpace: "normal",
        border: 1,
        borderColor: error ? "error.main" : "divider",
        borderRadius: 1,
        bgcolor: "background.subtle",
      }}
    >
      {preview}
      <Box
        sx={{ display: "flex", alignItems: "center", gap: 1, p: 0.5, pl: 1.5 }}
      >
        {!preview && <FileIcon fontSize="small" color="action" />}
        <Typography
          variant="body2"
          component="div"
          sx={{ flex: 1, minWidth: 0, fontWeight: 550 }}
        >
          <PlainText lines={2}>{name}</PlainText>
        </Typography>
        {size !== undefined && (
          <Typography variant="caption" color="textSecondary" noWrap>
            {formatFileSize(size, language)}
          </Typography>
        )}
        <Box sx={{ display: "flex", flexShrink: 0 }}>{actions}</Box>
      </Box>
      {error && (
        <Typography
          role="alert"
          variant="caption"
          component="div"
          color="error"
          sx={{ px: 1.5, pb: 1 }}
        >
          {error}
        </Typography>
      )}
      {progress}
    </Box>
  );
}
