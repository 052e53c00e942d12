import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { Program } from "@ronda/contract";
import { programPath } from "@ronda/domain";
import { useFormState } from "react-hook-form";
import type { Intent } from "./report-values";
import { useTexts } from "./texts";

interface ReportActionsProps {
  program: Program;
  hasDraft: boolean;
  sending?: Intent;
}

export function ReportActions({
  program,
  hasDraft,
  sending,
}: ReportActionsProps) {
  const t = useTexts();
  const { isDirty, errors } = useFormState();
  const count = Object.keys(errors).length;
  const saved = hasDraft ? t("allSaved") : "";
  const progress = isDirty ? t("unsaved") : saved;

  return (
    <Stack spacing={1}>
      <Button
        type="submit"
        variant="contained"
        size="large"
        loading={sending === "submit"}
        disabled={
          !!sending || !program.allowed_actions.includes("submit_report")
        }
      >
        {t("submitReport")}
      </Button>
      <Button
        type="submit"
        value="draft"
        variant="outlined"
        loading={sending === "draft"}
        disabled={!!sending}
      >
        {t("saveDraft")}
      </Button>
      <Typography
        variant="caption"
        align="center"
        aria-live="polite"
        color={count ? "error" : "textSecondary"}
        sx={{ minHeight: 18 }}
      >
        {count ? t("toFix", { count }) : progress}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {t(program.triage_by === "staff" ? "staffTriage" : "companyTriage")}{" "}
        <Link
          href={programPath("guardian", program)}
          target="_blank"
          underline="always"
        >
          {t("readPolicy")}
        </Link>
      </Typography>
    </Stack>
  );
}
