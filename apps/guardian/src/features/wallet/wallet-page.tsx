import Alert from "@mui/material/Alert";
import Typography from "@mui/material/Typography";
import { formatRupiah } from "@ronda/domain";
import { Money, Page, Stat, Stats } from "@ronda/ui";
import { useWalletIncome } from "@ronda/views";
import { HistoryTable } from "./history-table";
import { useTexts } from "./texts";

const FIGURES = ["balance", "owed", "earned"] as const;

export function WalletPage() {
  const t = useTexts();
  const income = useWalletIncome();
  const debt = income.data?.total_debt ?? 0;

  return (
    <Page title={t("title")} subtitle={t("subtitle")}>
      {debt > 0 && (
        <Alert severity="warning">
          {t("debtNotice", { amount: formatRupiah(debt) })}
        </Alert>
      )}
      <Stats>
        {FIGURES.map((figure) => (
          <Stat
            key={figure}
            label={t(figure)}
            hint={t(`${figure}Hint`)}
            query={income}
            value={(data) => <Money amount={data[`total_${figure}`]} />}
          />
        ))}
      </Stats>
      <Typography variant="h2" sx={{ mb: -1.5 }}>
        {t("history")}
      </Typography>
      <HistoryTable />
    </Page>
  );
}
