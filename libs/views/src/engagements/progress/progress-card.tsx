import LinearProgress from "@mui/material/LinearProgress";
import Stack from "@mui/material/Stack";
import type { Program } from "@ronda/contract";
import { isPentest, isPublished } from "@ronda/domain";
import { Fact, Facts, Section, useNow } from "@ronda/ui";
import { ChecklistProgress } from "../../checklists/checklist-progress";
import { daysGone } from "./days-gone";
import { useTexts } from "./texts";

/** Of an assessment that has started. */
export function ProgressCard({ program }: { program: Program }) {
  const { stage, type, status, started_at, expired_at, summary } = program;
  const t = useTexts();
  const isTimed = stage === "testing" && started_at && expired_at;
  const hasStarted =
    program.allowed_actions.includes("read_engagement") && isPublished(status);
  if (!hasStarted || !(isTimed || isPentest(type))) return null;
  const { total_report: found, total_report_success: fixed } = summary;

  return (
    <Section title={t("progress")}>
      <Stack spacing={2} useFlexGap>
        {isTimed && <Time start={started_at} end={expired_at} />}
        {isPentest(type) && (
          <Meter
            label={t("findings")}
            text={found ? t("fixed", { fixed, found }) : t("none")}
            share={found && fixed / found}
          />
        )}
        {program.allowed_actions.includes("read_checklist") && (
          <ChecklistProgress program={program} />
        )}
      </Stack>
    </Section>
  );
}

function Time({ start, end }: Record<"start" | "end", string>) {
  const t = useTexts();
  const { day, total } = daysGone(start, end, useNow());

  function text() {
    if (day < 1) return t("startsIn", { count: 1 - day });
    if (day > total) return t("over", { count: day - total });
    return t("dayOf", { day, total });
  }

  return <Meter label={t("time")} text={text()} share={day / total} />;
}

function Meter(props: { label: string; text: string; share: number }) {
  const { label, text, share } = props;

  return (
    <div>
      <Facts>
        <Fact label={label}>{text}</Fact>
      </Facts>
      <LinearProgress
        variant="determinate"
        aria-label={label}
        aria-valuetext={text}
        value={100 * Math.min(Math.max(share, 0), 1)}
        sx={{ mt: 0.75, height: 6, borderRadius: 1 }}
      />
    </div>
  );
}
