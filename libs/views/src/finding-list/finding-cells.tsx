import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import type { FindingRow } from "@ronda/contract";
import {
  audienceOf,
  findingPath,
  formatRupiah,
  isAccepted,
  isOpen,
  REJECT_REASON_LABELS,
  RESOLUTION_LABELS,
} from "@ronda/domain";
import {
  FindingStatusTag,
  Money,
  NoValue,
  RowTitle,
  useLanguage,
} from "@ronda/ui";
import { useTexts } from "./texts";

interface CellProps {
  finding: FindingRow;
}

export function TitleCell({ finding }: CellProps) {
  const t = useTexts();
  const { reference, program, asset } = finding;

  return (
    <RowTitle
      title={finding.title || t("untitled")}
      to={findingPath(audienceOf(useUser().role), finding._id)}
      caption={[reference, program.name, asset?.name]
        .filter(Boolean)
        .join(" · ")}
    />
  );
}

/** The status, with whatever changes its meaning. */
export function StatusCell({ finding }: CellProps) {
  const t = useTexts();
  const language = useLanguage();
  const { needs_info, reject_reason, resolution } = finding;
  const note =
    (needs_info && t("needsInfo")) ||
    (finding.has_open_appeal && t("appealed")) ||
    (finding.is_escalated && t("escalated")) ||
    (reject_reason && REJECT_REASON_LABELS[reject_reason][language]) ||
    (resolution === "accepted_risk" && RESOLUTION_LABELS[resolution][language]);

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        columnGap: 1,
      }}
    >
      <FindingStatusTag status={finding.status} />
      {note && <Note>{note}</Note>}
    </Box>
  );
}

export function RewardCell({ finding }: CellProps) {
  const t = useTexts();
  const { status, reward, reward_owed, expected_reward } = finding;
  const { role } = useUser();
  const share = finding.own_share ?? 0;
  // The row has the whole reward, of which each collaborator gets a part.
  const shared = role === "guardian" && share < 100 && (
    <Note>{share ? t("shared", { share }) : t("noShareYet")}</Note>
  );

  if (reward > 0) {
    return (
      <>
        <Money amount={reward} />
        {shared}
        {reward_owed > 0 && (
          <Note>{t("owed", { amount: formatRupiah(reward_owed) })}</Note>
        )}
      </>
    );
  }
  if (isOpen(status) && !isAccepted(status) && expected_reward > 0) {
    return (
      <Box sx={{ color: "text.secondary" }}>
        <Money amount={expected_reward} />
        <Note>{t("expected")}</Note>
        {shared}
      </Box>
    );
  }
  return <NoValue />;
}

function Note({ children }: { children: string }) {
  return (
    <Typography variant="caption" component="div" color="textSecondary" noWrap>
      {children}
    </Typography>
  );
}
