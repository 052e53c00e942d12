import { writeFilters } from "@ronda/contract";
import {
  EmptyState,
  QueryState,
  ResponsiveTable,
  RowsSkeleton,
  Section,
  type EmptyStateProps,
} from "@ronda/ui";
import { useFindingColumns, useFindingRows } from "../finding-list";
import { ViewAll } from "./view-all";

const ROWS = 5;

interface FindingsSectionProps {
  title: string;
  description?: string;
  filters: Parameters<typeof writeFilters>[0];
  sort: string;
  /** The whole list. */
  to: string;
  empty: EmptyStateProps;
  /** The ids of the columns. Half a page has room for three. */
  shown?: string[];
}

/** The first few findings of a list. */
export function FindingsSection({
  title,
  description,
  filters,
  sort,
  to,
  empty,
  shown = ["title", "cvss_score", "status"],
}: FindingsSectionProps) {
  const columns = useFindingColumns().filter(({ id }) => shown.includes(id));
  const query = useFindingRows({
    query: { q: writeFilters(filters), sort, limit: ROWS },
  });

  return (
    <Section
      flush
      title={title}
      description={description}
      actions={<ViewAll to={to} title={title} />}
    >
      <QueryState query={query} skeleton={<RowsSkeleton rows={ROWS} />}>
        {({ bugbountyprogramreport: rows }) =>
          rows.length > 0 ? (
            <ResponsiveTable
              label={title}
              columns={columns}
              rows={rows}
              rowKey={(row) => row._id}
            />
          ) : (
            <EmptyState {...empty} />
          )
        }
      </QueryState>
    </Section>
  );
}
