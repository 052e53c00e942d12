import ErrorOutline from "@mui/icons-material/ErrorOutlineRounded";
import SearchOff from "@mui/icons-material/SearchOffRounded";
import Button from "@mui/material/Button";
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
