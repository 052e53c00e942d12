import { MAX_PAGE_SIZE, writeFilters, type TopUp } from "@ronda/contract";
import { useTopUps } from "../endpoints";

/** For reminders, so it is empty while they load or if they fail to. */
export function useUnpaidInvoices(companyId: string): TopUp[] {
  const q = writeFilters({ unpaid: true, company: companyId });
  const query = useTopUps({ query: { q, limit: MAX_PAGE_SIZE } });
  return query.currentData?.topup ?? [];
}
