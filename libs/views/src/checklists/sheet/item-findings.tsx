import Button from "@mui/material/Button";
import Link from "@mui/material/Link";
import { useUser } from "@ronda/auth";
import type { ChecklistItem } from "@ronda/contract";
import { audienceOf, findingPath, reportPath } from "@ronda/domain";
import { FindingStatusTag } from "@ronda/ui";
import { useTransition } from "react";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

interface FindingLinksProps {
  findings: ChecklistItem["findings"];
  programId: string;
}

export function FindingLinks({ findings, programId }: FindingLinksProps) {
  const t = useTexts();
  const audience = audienceOf(useUser().role);

  return findings.map(({ _id, reference, status }) => (
    <Link
      key={_id}
      component={RouterLink}
      to={
        status === "draft"
          ? reportPath(programId, _id)
          : findingPath(audience, _id)
      }
      sx={{
        display: "inline-flex",
        alignItems: "center",
        gap: 0.75,
        minHeight: 24,
      }}
    >
      {status === "draft" ? t("continueDraft") : reference}
      <FindingStatusTag status={status} />
    </Link>
  ));
}

interface StartFindingButtonProps {
  item: ChecklistItem;
  onStart: (item: ChecklistItem) => Promise<void>;
}

export function StartFindingButton({ item, onStart }: StartFindingButtonProps) {
  const t = useTexts();
  const [isStarting, start] = useTransition();
  if (item.findings.some(({ status }) => status === "draft")) return null;

  return (
    <Button
      size="small"
      variant="outlined"
      loading={isStarting}
      onClick={() => start(() => onStart(item))}
    >
      {t("startFinding")}
    </Button>
  );
}
