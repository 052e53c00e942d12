import Check from "@mui/icons-material/CheckRounded";
import Link from "@mui/material/Link";
import type { RiskyAsset } from "@ronda/contract";
import {
  EmptyState,
  PlainText,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  Section,
  SeverityTag,
  useFormatNumber,
  type Column,
} from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useRiskiest } from "./endpoints";
import { assetListPath, assetPath } from "./paths";
import { useTexts } from "./texts";

const LISTS = ["findings", "vulnerabilities"] as const;

export function RiskiestAssets() {
  const t = useTexts();
  const formatNumber = useFormatNumber();

  const countIn = (list: (typeof LISTS)[number]): Column<RiskyAsset> => ({
    id: list,
    header: t(list),
    align: "right",
    cell: ({ name, [list]: figure }) =>
      figure && (
        <Link
          component={RouterLink}
          to={assetListPath(list, figure)}
          aria-label={`${name}: ${t(list)} ${formatNumber(figure.count)}`}
          sx={{ display: "inline-block", minWidth: 24, fontWeight: 600 }}
        >
          {formatNumber(figure.count)}
        </Link>
      ),
  });
  const columns: Column<RiskyAsset>[] = [
    {
      id: "name",
      header: t("asset"),
      cell: ({ _id, name }) => (
        <Link
          component={RouterLink}
          to={assetPath(_id)}
          color="inherit"
          underline="hover"
          sx={{ fontWeight: 550 }}
        >
          <PlainText lines={2}>{name}</PlainText>
        </Link>
      ),
    },
    {
      id: "worst",
      header: t("worst"),
      onCard: "bare",
      cell: ({ worst }) => <SeverityTag severity={worst} />,
    },
  ];

  return (
    <Section flush title={t("riskiest")} description={t("riskiestHint")}>
      <QueryState query={useRiskiest()} skeleton={<RowsSkeleton rows={5} />}>
        {({ assets }) =>
          assets.length > 0 ? (
            <ResponsiveTable
              label={t("riskiest")}
              columns={[
                ...columns,
                ...LISTS.filter((list) => assets[0]?.[list]).map(countIn),
              ]}
              rows={assets}
              rowKey={({ _id }) => _id}
            />
          ) : (
            <EmptyState title={t("noRisks")} icon={<Check />} tone="success" />
          )
        }
      </QueryState>
    </Section>
  );
}
