import { useUser } from "@ronda/auth";
import { Page } from "@ronda/ui";
import { Navigate, useSearchParams } from "react-router-dom";
import type { FindingListOptions } from "../../finding-list";
import { ShortcutSheet } from "../shortcuts/shortcut-sheet";
import { SHEETS } from "../shortcuts/shortcuts";
import { Queue } from "./queue";
import { queueLink, viewOf } from "./views";

interface QueuePageProps {
  title: string;
  subtitle: string;
  /** Filters that hold for every view. */
  within?: FindingListOptions["fixed"];
}

/** With nothing asked of it, the page opens on what waits for the reader. */
export function QueuePage({ title, subtitle, within }: QueuePageProps) {
  const [query] = useSearchParams();
  const { role } = useUser();
  if (query.size === 0) return <Navigate replace to={queueLink("waiting")} />;

  return (
    <Page
      title={title}
      subtitle={subtitle}
      actions={<ShortcutSheet names={SHEETS.queue} />}
    >
      <Queue view={viewOf(query, role)} within={within} />
    </Page>
  );
}
