import Typography from "@mui/material/Typography";
import { PROGRAM_TYPE_LABELS } from "@ronda/domain";
import { DateTime, Tag, useLanguage, useNow } from "@ronda/ui";
import { ProgramSection } from "./program-section";
import { useTexts } from "./texts";

const SOON_MS = 3 * 86_400_000;

export function Invitations() {
  return <ProgramSection name="invitations" />;
}

export function Assignments() {
  const language = useLanguage();

  return (
    <ProgramSection
      name="assignments"
      remarks={({ type, expired_at }) => (
        <>
          <Tag tone="neutral">{PROGRAM_TYPE_LABELS[type][language]}</Tag>
          {expired_at && <Deadline at={expired_at} />}
        </>
      )}
    />
  );
}

function Deadline({ at }: { at: string }) {
  const t = useTexts();
  const left = Date.parse(at) - useNow();
  const tone = left < SOON_MS ? "warning" : "info";

  return (
    <Tag tone={left < 0 ? "error" : tone}>
      <span>
        {t("due")} <DateTime value={at} />
      </span>
    </Tag>
  );
}

export function ProgramNews() {
  const t = useTexts();

  return (
    <ProgramSection
      name="news"
      remarks={({ news, changed_at }) => (
        <>
          {news && (
            <Tag tone={news === "new" ? "success" : "info"}>{t(news)}</Tag>
          )}
          <Typography variant="caption" color="textSecondary">
            <DateTime value={changed_at} format="relative" />
          </Typography>
        </>
      )}
    />
  );
}
