import ArrowBack from "@mui/icons-material/ArrowBackRounded";
import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import { PlainText } from "../display";
import { useDocumentTitle } from "./use-document-title";

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  /** A short line above the title. */
  overline?: ReactNode;
  /** A logo or avatar beside the title. */
  picture?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

/** A page's heading and spaced content. The layout around it gives the margins. */
export function Page(props: PageProps) {
  const { title, subtitle, overline, picture, back, actions, children } = props;
  useDocumentTitle(title);

  return (
    <Stack spacing={3} useFlexGap sx={{ minWidth: 0 }}>
      <div>
        {back && <BackLink {...back} />}
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            alignItems: "center",
            gap: 2,
          }}
        >
          <Box sx={{ display: "flex", gap: 2, flex: "1 1 320px", minWidth: 0 }}>
            {picture}
            <Box sx={{ minWidth: 0 }}>
              {overline && (
                <Typography
                  variant="overline"
                  component="div"
                  color="textSecondary"
                >
                  {overline}
                </Typography>
              )}
              <Typography variant="h1">
                <PlainText>{title}</PlainText>
              </Typography>
              {subtitle && (
                <Typography
                  component="div"
                  color="textSecondary"
                  sx={{ mt: 0.5 }}
                >
                  {subtitle}
                </Typography>
              )}
            </Box>
          </Box>
          {actions && (
            <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
              {actions}
            </Box>
          )}
        </Box>
      </div>
      {children}
    </Stack>
  );
}

function BackLink({ to, label }: { to: string; label: string }) {
  return (
    <Link
      component={RouterLink}
      to={to}
      variant="body2"
      color="textSecondary"
      sx={{ display: "inline-flex", alignItems: "center", gap: 0.5, mb: 1.5 }}
    >
      <ArrowBack sx={{ fontSize: 16 }} />
      <PlainText>{label}</PlainText>
    </Link>
  );
}
