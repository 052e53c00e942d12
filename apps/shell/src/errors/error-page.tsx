import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useDocumentTitle } from "@ronda/ui";
import type { ReactNode } from "react";

interface ErrorPageProps {
  /** A status code or an icon. */
  sign: ReactNode;
  title: string;
  text: string;
  /** Lines for whoever can repair it. */
  details?: string[];
  /** The ways out. */
  children?: ReactNode;
}

export function ErrorPage(props: ErrorPageProps) {
  const { sign, title, text, details, children } = props;
  useDocumentTitle(title);

  return (
    <Box
      data-error-page
      sx={{
        display: "grid",
        placeItems: "center",
        alignContent: "center",
        gap: 1,
        minHeight: "60dvh",
        p: 2,
        textAlign: "center",
      }}
    >
      <Box
        sx={{
          display: "grid",
          placeItems: "center",
          width: 96,
          height: 96,
          mb: 4,
          borderRadius: "50%",
          outline: "1px dashed",
          outlineColor: (theme) => theme.vars.palette.outline,
          outlineOffset: 12,
          bgcolor: "primary.tint",
          color: "primary.ink",
          typography: "h1",
          "& svg": { fontSize: 36 },
        }}
      >
        {sign}
      </Box>
      <Typography variant="h1">{title}</Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 440 }}>
        {text}
      </Typography>
      {details && (
        <Box
          component="samp"
          sx={{
            maxWidth: 560,
            px: 2,
            py: 1,
            mt: 1,
            border: 1,
            borderColor: "divider",
            borderRadius: 1,
            fontSize: 13,
            textAlign: "left",
            whiteSpace: "pre-line",
            overflowWrap: "anywhere",
          }}
        >
          {details.join("\n")}
        </Box>
      )}
      <Box sx={{ display: "flex", gap: 1, mt: 2 }}>{children}</Box>
    </Box>
  );
}
