import { writeFilters } from "@ronda/contract";
import { LEDGER_TOTALS } from "@ronda/domain";
import { createdWithin, formatDayRange, lastDays, listPath } from "@ronda/ui";
import { PartHeading, PeriodPicker, useChoice } from "@ronda/views";
import { LedgerTotals } from "../../money/ledger-totals";
import { LEDGER_PATH } from "../../money/paths";
import { GrowthCharts } from "./growth-charts";
import { useTexts } from "./texts";

const PERIODS = ["7", "30", "90", "365"] as const;

export function PeriodFigures() {
  const t = useTexts();
  const [days, setDays] = useChoice("days", PERIODS, "30");
  const range = lastDays(Number(days));
  const date = [formatDayRange(range)];

  return (
    <>
      <PartHeading title={t("period")}>
        <PeriodPicker periods={PERIODS} value={days} onChange={setDays} />
      </PartHeading>
      <LedgerTotals
        q={writeFilters(createdWithin({ date }))}
        linkOf={(name) =>
          listPath(LEDGER_PATH, { ...LEDGER_TOTALS[name], date })
        }
      />
      <GrowthCharts range={range} days={Number(days)} />
    </>
  );
}
