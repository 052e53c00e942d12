import Typography from "@mui/material/Typography";
import type { WalletEntry } from "@ronda/contract";
import { findingPath } from "@ronda/domain";
import {
  DateTime,
  Money,
  RowTitle,
  Tag,
  useFormatNumber,
  type Column,
} from "@ronda/ui";
import { useTexts } from "./texts";

export function useHistoryColumns(): Column<WalletEntry>[] {
  const t = useTexts();
  const formatNumber = useFormatNumber();

  return [
    {
      id: "finding",
      header: t("finding"),
      cell: ({ finding, kind }) =>
        finding ? (
          <RowTitle
            title={finding.title}
            caption={finding.program_name}
            to={findingPath("guardian", finding._id)}
          />
        ) : (
          <RowTitle title={t(kind)} />
        ),
    },
    {
      id: "kind",
      header: t("kind"),
      onCard: "bare",
      cell: ({ kind }) => (
        <Tag tone={kind === "reward" ? "success" : "warning"}>{t(kind)}</Tag>
      ),
    },
    {
      id: "created_at",
      header: t("date"),
      onCard: "bare",
      cell: (entry) => <DateTime value={entry.created_at} />,
    },
    {
      id: "points",
      header: t("points"),
      showFrom: "lg",
      align: "right",
      cell: (entry) => formatNumber(entry.points),
    },
    {
      id: "amount",
      header: t("amount"),
      align: "right",
      cell: (entry) => <Amounts entry={entry} />,
    },
  ];
}

/** The change in the balance, then whatever part of the entry did not reach it. */
function Amounts({ entry }: { entry: WalletEntry }) {
  const t = useTexts();
  const others = (["owed", "debt"] as const).filter(
    (part) => entry[part] !== 0,
  );

  return (
    <>
      <Typography
        variant="subtitle2"
        color={entry.amount > 0 ? "success" : "textPrimary"}
      >
        <Money signed amount={entry.amount} />
      </Typography>
      {others.map((part) => (
        <Typography
          key={part}
          variant="caption"
          component="p"
          color="textSecondary"
          noWrap
        >
          <Money signed amount={entry[part]} /> {t(`${part}Change`)}
        </Typography>
      ))}
    </>
  );
}
