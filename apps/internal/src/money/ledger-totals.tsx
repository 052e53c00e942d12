import { defineQuery } from "@ronda/api-client";
import { ledgerTotals } from "@ronda/contract";
import { LEDGER_TOTALS, namesOf, type LedgerTotal } from "@ronda/domain";
import { defineTexts, Money, Stat, Stats } from "@ronda/ui";

const useTotals = defineQuery(ledgerTotals, { provides: ["Wallet"] });

const useTexts = defineTexts("ledger-totals", {
  money_in: { en: "Money in", id: "Uang masuk" },
  "money_in.hint": { en: "Into the bank", id: "Ke rekening bank" },
  money_out: { en: "Money out", id: "Uang keluar" },
  "money_out.hint": { en: "Out of the bank", id: "Dari rekening bank" },
  net: { en: "Net cash flow", id: "Arus kas bersih" },
  "net.hint": { en: "In, less out", id: "Masuk dikurangi keluar" },
  fees: { en: "Platform fees", id: "Biaya platform" },
  "fees.hint": { en: "Earned on rewards", id: "Diperoleh dari imbalan" },
});

interface LedgerTotalsProps {
  /** The ledger's filters and search. */
  q: string;
  search?: string;
  linkOf?: (name: LedgerTotal) => string;
}

export function LedgerTotals({ q, search, linkOf }: LedgerTotalsProps) {
  const t = useTexts();
  // Companies and guardians add entries too, and staff are not told of each.
  const query = useTotals(
    { query: { q, search } },
    { refetchOnMountOrArgChange: true },
  );

  return (
    <Stats>
      {namesOf(LEDGER_TOTALS).map((name) => (
        <Stat
          key={name}
          label={t(name)}
          hint={t(`${name}.hint`)}
          to={linkOf?.(name)}
          query={query}
          value={(totals) => <Money amount={totals[name]} />}
        />
      ))}
    </Stats>
  );
}
