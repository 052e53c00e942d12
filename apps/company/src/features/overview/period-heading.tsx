import { FilterControls, formatDayRange, lastDays } from "@ronda/ui";
import { PartHeading, PeriodPicker } from "@ronda/views";
import type { usePeriod } from "./use-period";

const SPANS = ["30", "90", "365"];

type PeriodHeadingProps = ReturnType<typeof usePeriod> & { title: string };

export function PeriodHeading({ title, list, now }: PeriodHeadingProps) {
  const rangeOf = (days: string) => formatDayRange(lastDays(Number(days), now));
  const span = SPANS.find((days) => rangeOf(days) === list.chosen.period?.[0]);

  return (
    <PartHeading title={title}>
      <PeriodPicker
        periods={SPANS}
        value={span ?? ""}
        onChange={(days) =>
          list.update({ values: { period: [rangeOf(days)] } })
        }
      />
      <FilterControls
        filters={list.filters}
        values={list.chosen}
        onChange={(values) => list.update({ values })}
        inDrawer={false}
      />
    </PartHeading>
  );
}
