import { useUser } from "@ronda/auth";
import type { TopUp } from "@ronda/contract";
import { audienceOf, topUpPath } from "@ronda/domain";
import { DateTime, Money, NoValue, RowTitle, type Column } from "@ronda/ui";
import { useTexts } from "./texts";
import { TopUpStatusTag } from "./top-up-status-tag";

export function useTopUpColumns(spansCompanies: boolean): Column<TopUp>[] {
  const t = useTexts();
  const audience = audienceOf(useUser().role);

  return [
    {
      id: "number",
      header: t("invoice"),
      cell: ({ _id, number, company, program, purpose }) => (
        <RowTitle
          title={number}
          to={topUpPath(audience, _id)}
          caption={[
            spansCompanies && company.name,
            t(`noun_${purpose}`),
            program?.name,
          ]
            .filter(Boolean)
            .join(" · ")}
        />
      ),
    },
    {
      id: "status",
      header: t("status"),
      onCard: "bare",
      cell: (topUp) => <TopUpStatusTag topUp={topUp} />,
    },
    {
      id: "total",
      header: t("total"),
      align: "right",
      cell: ({ total }) => <Money amount={total} />,
    },
    {
      id: "credited",
      header: t("credited"),
      align: "right",
      showFrom: "lg",
      cell: ({ payment, purpose }) =>
        payment && purpose === "funds" ? (
          <Money amount={payment.credited} />
        ) : (
          <NoValue />
        ),
    },
    {
      id: "created_at",
      header: t("issued"),
      cell: (row) => <DateTime value={row.created_at} format="date" />,
    },
  ];
}
