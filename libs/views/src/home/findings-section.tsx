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
}

/** The first few findings of a list. */
export function FindingsSection({
  title,
  description,
  filters,
  sort,
  to,
  empty,
}: FindingsSectionProps) {
  const brief = useFindingColumns("brief");
  const due = useFindingColumns("full").filter(({ id }) => id === "due_at");
  const columns = sort === "due_at" ? [...brief, ...due] : brief;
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
