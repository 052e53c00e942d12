import Network from "@mui/icons-material/LanOutlined";
import Button from "@mui/material/Button";
import type { ApprovedRange } from "@ronda/contract";
import { EmptyState, LongTable, Section } from "@ronda/ui";
import { useState } from "react";
import { ApproveRangeDialog, RevokeRangeDialog } from "./range-dialogs";
import { useTexts } from "./range-texts";
import { useRangeColumns } from "./use-range-columns";

interface RangesSectionProps {
  ranges: ApprovedRange[];
  /** The company's id, if the reader may approve a range for it. */
  approveFor?: string;
}

export function RangesSection({ ranges, approveFor }: RangesSectionProps) {
  const t = useTexts();
  const [isApproving, setApproving] = useState(false);
  const [revoked, setRevoked] = useState<ApprovedRange>();
  const columns = useRangeColumns(approveFor ? setRevoked : undefined);

  return (
    <Section
      flush
      title={t("ranges")}
      actions={
        approveFor && (
          <Button variant="contained" onClick={() => setApproving(true)}>
            {t("approveRange")}
          </Button>
        )
      }
    >
      {ranges.length > 0 ? (
        <LongTable
          label={t("ranges")}
          searchLabel={t("searchRanges")}
          columns={columns}
          rows={ranges}
          rowKey={({ _id }) => _id}
          textOf={({ range, approval }) => `${range} ${approval.reason}`}
        />
      ) : (
        <EmptyState
          icon={<Network />}
          title={t("noRanges")}
          description={t(approveFor ? "noRangesForStaff" : "noRangesHint")}
        />
      )}
      {isApproving && approveFor && (
        <ApproveRangeDialog
          company={approveFor}
          onClose={() => setApproving(false)}
        />
      )}
      {revoked && (
        <RevokeRangeDialog
          range={revoked}
          onClose={() => setRevoked(undefined)}
        />
      )}
    </Section>
  );
}
