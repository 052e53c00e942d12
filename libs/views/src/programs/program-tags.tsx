import Event from "@mui/icons-material/EventOutlined";
import Lock from "@mui/icons-material/LockOutlined";
import Mail from "@mui/icons-material/MailOutlineRounded";
import Box from "@mui/material/Box";
import type { ProgramRow } from "@ronda/contract";
import {
  ENGAGEMENT_STAGE_LABELS,
  PROGRAM_STATUS_LABELS,
  PROGRAM_TYPE_LABELS,
  usesCredit,
  type EngagementStage,
  type ProgramStatus,
} from "@ronda/domain";
import { BadgeTag, Tag, useLanguage, type Tone } from "@ronda/ui";
import { AgreedDay } from "./days";
import { FundingTag } from "./funding-tag";
import { useTexts } from "./texts";

const STATUS_TONES: Record<ProgramStatus, Tone> = {
  open: "success",
  close: "error",
  hold: "warning",
  pending: "primary",
  draft: "neutral",
};

export function ProgramStatusTag({
  program,
}: {
  program: Pick<ProgramRow, "status" | "type">;
}) {
  const t = useTexts();
  const language = useLanguage();
  const { status, type } = program;
  const isToSubmit = status === "draft" && usesCredit(type);

  return (
    <Tag dot tone={STATUS_TONES[status]}>
      {isToSubmit ? t("submitStatus") : PROGRAM_STATUS_LABELS[status][language]}
    </Tag>
  );
}

const STAGE_TONES: Record<EngagementStage, Tone> = {
  draft: "neutral",
  awaiting_quote: "warning",
  awaiting_approval: "warning",
  quoted: "info",
  testing: "primary",
  completed: "success",
  cancelled: "neutral",
};

/** A draft has none, since its status says as much. */
export function StageTag({ stage }: { stage: EngagementStage | null }) {
  const language = useLanguage();
  if (!stage || stage === "draft") return null;

  return (
    <Tag tone={STAGE_TONES[stage]}>
      {ENGAGEMENT_STAGE_LABELS[stage][language]}
    </Tag>
  );
}

export function PrivateTag() {
  const t = useTexts();
  return <Tag icon={<Lock />}>{t("private")}</Tag>;
}

export function ProgramTags({ program }: { program: ProgramRow }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.75 }}>
      <ProgramStatusTag program={program} />
      {program.status === "close" && <StageTag stage={program.stage} />}
      <Tag>{PROGRAM_TYPE_LABELS[program.type][language]}</Tag>
      <FundingTag program={program} />
      {program.is_private && <PrivateTag />}
      <BadgeTag level={program.company_badge} />
      {program.type === "cpp" && program.expired_at && (
        <Tag tone="warning" icon={<Event />}>
          {t("deadline")} <AgreedDay value={program.expired_at} />
        </Tag>
      )}
      {program.membership === "invited" && (
        <Tag tone="primary" icon={<Mail />}>
          {t("invited")}
        </Tag>
      )}
    </Box>
  );
}
