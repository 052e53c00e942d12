import Link from "@mui/material/Link";
import Skeleton from "@mui/material/Skeleton";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { writeFilters } from "@ronda/contract";
import {
  ASSETS_PATH,
  findingPath,
  OPEN_STATUSES,
  vulnerabilityPath,
} from "@ronda/domain";
import { listPath, QueryState, useFormatNumber, type Query } from "@ronda/ui";
import { useFindingRows } from "@ronda/views";
import { Link as RouterLink } from "react-router-dom";
import { useVulnerabilities } from "./endpoints";
import { SeverityLinks, type Rated } from "./severity-links";
import { useTexts } from "./texts";

const limit = 5;

export function OpenFindings({ asset }: { asset: string }) {
  const q = writeFilters({ asset, status: OPEN_STATUSES });

  return (
    <Worst
      asset={asset}
      tab="findings"
      status={OPEN_STATUSES}
      query={useFindingRows({ query: { q, limit, sort: "-cvss_score" } })}
      rows={(data) => data.bugbountyprogramreport}
      pathOf={(id) => findingPath("company", id)}
    />
  );
}

export function OpenVulnerabilities({ asset }: { asset: string }) {
  const status = ["open"];
  const q = writeFilters({ asset, status });

  return (
    <Worst
      asset={asset}
      tab="vulnerabilities"
      status={status}
      query={useVulnerabilities({ query: { q, limit, sort: "-severity" } })}
      rows={(data) => data.vulnerability}
      pathOf={(id) => vulnerabilityPath("company", id)}
    />
  );
}

interface WorstProps<Data> {
  asset: string;
  /** Of the asset's page, which lists them all. */
  tab: "findings" | "vulnerabilities";
  status: readonly string[];
  query: Query<Data>;
  rows: (data: Data) => Rated[];
  pathOf: (id: string) => string;
}

function Worst<Data extends { count: number }>(props: WorstProps<Data>) {
  const { asset, tab, status, query, rows, pathOf } = props;
  const t = useTexts();
  const format = useFormatNumber();
  const all = listPath(`${ASSETS_PATH}/${asset}`, { tab: [tab], status });

  return (
    <Stack spacing={1} useFlexGap sx={{ mt: 1.5, minWidth: 0 }}>
      <Typography variant="overline" component="h4" color="textSecondary">
        {t(tab)}
      </Typography>
      <QueryState inline query={query} skeleton={<Skeleton />}>
        {(data) => (
          <>
            {data.count ? (
              <SeverityLinks rows={rows(data)} pathOf={pathOf} />
            ) : (
              <Typography variant="body2">{t("none")}</Typography>
            )}
            {data.count > limit && (
              <Link component={RouterLink} to={all} variant="body2">
                {t("seeAll", { total: format(data.count) })}
              </Link>
            )}
          </>
        )}
      </QueryState>
    </Stack>
  );
}
