import Alarm from "@mui/icons-material/AlarmRounded";
import Check from "@mui/icons-material/CheckRounded";
import Pause from "@mui/icons-material/PauseRounded";
import Schedule from "@mui/icons-material/ScheduleRounded";
import type { Clock, IncidentClock } from "@ronda/contract";
import { CLOCK_LABELS, INCIDENT_CLOCK_LABELS } from "@ronda/domain";
import { formatDateTime, Tag, useLanguage, useNow, type Tone } from "@ronda/ui";
import type { ComponentType } from "react";
import { formatElapsed } from "../../programs/detail/format-elapsed";
import { readingOf, type Reading } from "./reading-of";
import { useTexts } from "./texts";

const LABELS = { ...CLOCK_LABELS, ...INCIDENT_CLOCK_LABELS };

const LOOKS: Record<Reading, { tone: Tone; Icon: ComponentType }> = {
  due: { tone: "neutral", Icon: Schedule },
  overdue: { tone: "error", Icon: Alarm },
  paused: { tone: "neutral", Icon: Pause },
  pausedLate: { tone: "warning", Icon: Pause },
  took: { tone: "success", Icon: Check },
  late: { tone: "warning", Icon: Check },
};

export function ClockTag({ clock }: { clock: Clock | IncidentClock }) {
  const t = useTexts();
  const language = useLanguage();
  const { kind, seconds } = readingOf(clock, useNow());
  const { tone, Icon } = LOOKS[kind];
  const due = clock.due_at && formatDateTime(new Date(clock.due_at), language);

  return (
    <span
      style={{ display: "inline-flex", verticalAlign: "middle" }}
      title={[LABELS[clock.kind][language], due].filter(Boolean).join(" · ")}
    >
      <Tag tone={tone} icon={<Icon />}>
        {t(kind, { span: formatElapsed(seconds, language, 0) })}
      </Tag>
    </span>
  );
}
