import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import Skeleton from "@mui/material/Skeleton";
import type { certificateWarnings, ResponseOf } from "@ronda/contract";
import { QueryState, Toggle, type Query } from "@ronda/ui";
import { useController } from "react-hook-form";
import type { IssueValues } from "./issue-values";
import { useTexts } from "./texts";

type Warnings = ResponseOf<typeof certificateWarnings>;

export const unfixedCount = (warnings?: Warnings) =>
  warnings ? warnings.unfixed.critical + warnings.unfixed.high : 0;

export function IssueWarnings({ query }: { query: Query<Warnings> }) {
  const t = useTexts();
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController<IssueValues>({ name: "acknowledged_unfixed" });
  const count = unfixedCount(query.currentData);

  return (
    <QueryState inline query={query} skeleton={<Skeleton height={40} />}>
      {({ unfixed, valid }) => (
        <>
          {valid.length > 0 && (
            <Alert severity="info">
              {t("alreadyValid", { numbers: valid.join(", ") })}
            </Alert>
          )}
          {count > 0 && (
            <>
              <Alert severity="warning">
                <AlertTitle>{t("unfixed", unfixed)}</AlertTitle>
                {t("unfixedHint")}
              </Alert>
              <Toggle
                kind="checkbox"
                label={t("acknowledge")}
                checked={value === count}
                onChange={(isTicked) => onChange(isTicked ? count : 0)}
                inputRef={ref}
                error={error?.message}
              />
            </>
          )}
        </>
      )}
    </QueryState>
  );
}
