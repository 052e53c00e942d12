import type { WalletEntry } from "@ronda/contract";
import {
  ENTRY_LABELS,
  findingPath,
  programPath,
  withdrawalPath,
} from "@ronda/domain";
import {
  DateTime,
  NoValue,
  RowTitle,
  Tag,
  useFormatNumber,
  useLanguage,
  type Column,
  type Tone,
} from "@ronda/ui";
import { EntryAmounts } from "./entry-amounts";
import { useTexts } from "./texts";

const TONES: Record<WalletEntry["kind"], Tone> = {
  reward: "success",
  owed_paid: "success",
  bonus: "success",
  engagement_fee: "success",
  correction: "warning",
  adjustment: "warning",
  withdrawal: "neutral",
  withdrawal_returned: "info",
  payout_reversed: "info",
};

export function useHistoryColumns(): Column<WalletEntry>[] {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();

  return [
    {
      id: "subject",
      header: t("subject"),
      cell: (entry) => <Subject entry={entry} />,
    },
    {
      id: "kind",
      header: t("kind"),
      onCard: "bare",
      cell: ({ kind }) => (
        <Tag tone={TONES[kind]}>{ENTRY_LABELS[kind][language]}</Tag>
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
      cell: ({ points }) => (points ? formatNumber(points) : <NoValue />),
    },
    {
      id: "amount",
      header: t("amount"),
      align: "right",
      cell: (entry) => <EntryAmounts entry={entry} />,
    },
  ];
}

function Subject({ entry }: { entry: WalletEntry }) {
  const { finding, engagement, withdrawal, note, kind } = entry;
  const language = useLanguage();

  if (finding) {
    return (
      <RowTitle
        title={finding.title}
        caption={finding.program_name}
        to={findingPath("guardian", finding._id)}
      />
    );
  }
  if (engagement) {
    const to = programPath("guardian", { ...engagement, type: "cpp" });
    return <RowTitle title={engagement.name} to={to} />;
  }
  if (withdrawal) {
    return (
      <RowTitle
        title={withdrawal.reference}
        to={withdrawalPath("guardian", withdrawal._id)}
      />
    );
  }
  return <RowTitle title={note ?? ENTRY_LABELS[kind][language]} />;
}
