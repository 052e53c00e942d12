import ErrorOutline from "@mui/icons-material/ErrorOutlineRounded";
import SearchOff from "@mui/icons-material/SearchOffRounded";
import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import { EmptyState } from "./empty-state";
import { useTexts } from "./texts";

export interface LoadError {
  status?: number | string;
  message?: string;
}

interface ErrorStateProps {
  error?: LoadError;
  title?: string;
  onRetry?: () => unknown;
}

export function ErrorState({ error, title, onRetry }: ErrorStateProps) {
  const t = useTexts();

  return (
    <div role="alert">
      {error?.status === 404 ? (
        <EmptyState
          icon={<SearchOff />}
          title={t("missing")}
          description={t("missingHint")}
        />
      ) : (
        <EmptyState
          tone="error"
          icon={<ErrorOutline />}
          title={title ?? t("failed")}
          description={error?.message ?? t("failedHint")}
          action={
            onRetry && (
              <Button variant="outlined" onClick={() => onRetry()}>
                {t("retry")}
              </Button>
            )
          }
        />
      )}
    </div>
  );
}

/** For a place too small for an `ErrorState`. */
export function InlineError({ onRetry }: { onRetry: () => unknown }) {
  const t = useTexts();

  return (
    <Typography role="alert" variant="body2" color="error">
      {t("failed")}.{" "}
      <Link
        component="button"
        type="button"
        underline="always"
        onClick={() => onRetry()}
        sx={{ font: "inherit", verticalAlign: "baseline" }}
      >
        {t("retry")}
      </Link>
    </Typography>
  );
}
