import Alert from "@mui/material/Alert";
import AlertTitle from "@mui/material/AlertTitle";
import type { GuardianRow } from "@ronda/contract";
import {
  formatDateTime,
  PlainText,
  Tag,
  useLanguage,
  type Filter,
} from "@ronda/ui";
import { useTexts } from "./texts";

type Suspendable = Pick<GuardianRow, "suspension">;

export function StandingTag({ suspension }: Suspendable) {
  const t = useTexts();

  return (
    <Tag dot tone={suspension ? "error" : "success"}>
      {t(suspension ? "suspended" : "active")}
    </Tag>
  );
}

export function SuspensionAlert({ suspension }: Suspendable) {
  const t = useTexts();
  const language = useLanguage();
  if (!suspension) return null;
  const date = formatDateTime(new Date(suspension.at), language);

  return (
    <Alert severity="error">
      <AlertTitle sx={{ "&:last-child": { mb: 0 } }}>
        {t("suspendedSince", { date })}
      </AlertTitle>
      {suspension.reason && <PlainText>{suspension.reason}</PlainText>}
    </Alert>
  );
}

export function useSuspensionFilter(): Filter {
  const t = useTexts();

  return {
    field: "is_suspended",
    type: "select",
    label: t("status"),
    options: [
      { value: "false", label: t("active") },
      { value: "true", label: t("suspended") },
    ],
  };
}
