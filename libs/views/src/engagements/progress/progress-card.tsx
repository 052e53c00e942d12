import LinearProgress from "@mui/material/LinearProgress";
import Stack from "@mui/material/Stack";
import type { Program } from "@ronda/contract";
import { isPentest, isPublished } from "@ronda/domain";
import { Fact, Facts, Section, useNow } from "@ronda/ui";
import { ChecklistProgress } from "../../checklists/checklist-progress";
import { useEngagement } from "../use-engagement";
import { daysGone } from "./days-gone";
import { useTexts } from "./texts";

/** Of an assessment that has started. */
export function ProgressCard({ program }: { program: Program }) {
  const { stage, type, status, started_at, expired_at } = program;
  const t = useTexts();
  const isTimed = stage === "testing" && started_at && expired_at;
  const hasStarted =
    program.allowed_actions.includes("read_engagement") && isPublished(status);
  if (!hasStarted || !(isTimed || isPentest(type))) return null;

  return (
    <Section title={t("progress")}>
      <Stack spacing={2} useFlexGap>
        {isTimed && <Time start={started_at} end={expired_at} />}
        {isPentest(type) && <Fixes program={program} />}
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

function Fixes({ program }: { program: Program }) {
  const t = useTexts();
  const findings = useEngagement(program).currentData?.engagement.findings;
  if (!findings) return null;
  const { found, fixed } = findings;

  return (
    <Meter
      label={t("findings")}
      text={found ? t("fixed", findings) : t("none")}
      share={found && fixed / found}
    />
  );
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
