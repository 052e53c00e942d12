import { DEFAULT_OVERVIEW_DAYS, MAX_OVERVIEW_DAYS } from "@ronda/contract";
import {
  formatDayRange,
  lastDays,
  parseDayRange,
  useListState,
  useNow,
  type Filter,
} from "@ronda/ui";
import { useTexts } from "./texts";

/** The days that the trends cover, kept in the address. */
export function usePeriod() {
  const t = useTexts();
  const now = new Date(useNow());
  const usual = lastDays(DEFAULT_OVERVIEW_DAYS, now);
  const filter: Filter = {
    field: "period",
    type: "daterange",
    label: t("period"),
    maxDays: MAX_OVERVIEW_DAYS,
    unclearable: { defaultValue: [formatDayRange(usual)] },
  };
  const list = useListState({ filters: [filter], sorts: [], defaultSort: "" });

  return { list, now, range: parseDayRange(list.values.period?.[0]) ?? usual };
}
