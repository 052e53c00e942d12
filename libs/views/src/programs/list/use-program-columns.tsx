import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useCan, useUser } from "@ronda/auth";
import type { ProgramRow } from "@ronda/contract";
import {
  audienceOf,
  formatRupiah,
  PROGRAM_TYPE_LABELS,
  programPath,
} from "@ronda/domain";
import {
  CompanyLogo,
  DateTime,
  Money,
  NoValue,
  RowTitle,
  useFormatNumber,
  useLanguage,
  type Column,
} from "@ronda/ui";
import { FundingTag } from "../funding-tag";
import { PrivateTag, ProgramStatusTag, StageTag } from "../program-tags";
import { useTexts } from "./texts";

/** The columns for those who run programs. `money` adds what they pay. */
export function useProgramColumns({
  money,
}: {
  money: boolean;
}): Column<ProgramRow>[] {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const can = useCan();

  const moneyColumns: Column<ProgramRow>[] = [
    {
      id: "paid",
      header: t("paid"),
      showFrom: "lg",
      align: "right",
      cell: ({ budget, summary }) =>
        budget ? (
          <Money amount={summary.total_disbursement_success_amount} />
        ) : (
          <NoValue />
        ),
    },
    {
      id: "budget",
      header: t("budget"),
      align: "right",
      cell: (row) => <BudgetCell {...row} />,
    },
  ];

  return [
    {
      id: "name",
      header: t("name"),
      cell: (row) => <NameCell program={row} />,
    },
    {
      id: "status",
      header: t("status"),
      minWidth: money ? 220 : undefined,
      onCard: "bare",
      cell: (row) => (
        <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.5 }}>
          <Box sx={{ display: "flex", gap: 0.5 }}>
            <ProgramStatusTag program={row} />
            {row.stage ? (
              <StageTag stage={row.stage} />
            ) : (
              row.is_private && <PrivateTag />
            )}
          </Box>
          <FundingTag program={row} />
        </Box>
      ),
    },
    {
      id: "reports",
      header: t("reports"),
      showFrom: "lg",
      align: "right",
      cell: (row) => formatNumber(row.summary.total_report),
    },
    ...(money && can("wallet:read") ? moneyColumns : []),
    {
      id: "created_at",
      header: t("created"),
      showFrom: "lg",
      onCard: "hidden",
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
  ];
}

function NameCell({ program }: { program: ProgramRow }) {
  const audience = audienceOf(useUser().role);
  const type = PROGRAM_TYPE_LABELS[program.type][useLanguage()];

  return (
    <RowTitle
      title={program.name}
      to={programPath(audience, program)}
      caption={
        audience === "company" ? type : `${program.company_name} · ${type}`
      }
      picture={<CompanyLogo name={program.company_name} src={program.logo} />}
    />
  );
}

function BudgetCell({ budget }: Pick<ProgramRow, "budget">) {
  const t = useTexts();
  if (!budget) return <NoValue />;

  return (
    <>
      <Money amount={budget.available} />
      {budget.owed > 0 && (
        <Typography variant="caption" component="div" color="error" noWrap>
          {t("owed", { amount: formatRupiah(budget.owed) })}
        </Typography>
      )}
    </>
  );
}
