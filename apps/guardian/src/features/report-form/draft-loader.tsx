import type { Finding } from "@ronda/contract";
import { findingPath, reportPath } from "@ronda/domain";
import { QueryState } from "@ronda/ui";
import { useState, type ReactNode } from "react";
import { Navigate } from "react-router-dom";
import { useDraft } from "./endpoints";

interface DraftLoaderProps {
  id: string;
  programId: string;
  children: (draft: Finding) => ReactNode;
}

/** Never starts from a cached draft: saving that would undo later work. */
export function DraftLoader({ id, programId, children }: DraftLoaderProps) {
  const [openedAt] = useState(Date.now);
  const query = useDraft(
    { params: { id } },
    { refetchOnMountOrArgChange: true },
  );
  const fresh = (query.fulfilledTimeStamp ?? 0) >= openedAt;

  return (
    <QueryState
      query={{ ...query, currentData: fresh ? query.currentData : undefined }}
    >
      {({ bugbountyprogramreport: finding }) => {
        if (!finding.allowed_actions.includes("edit")) {
          return <Navigate replace to={findingPath("guardian", id)} />;
        }
        return finding.program._id === programId ? (
          children(finding)
        ) : (
          <Navigate replace to={reportPath(finding.program._id, id)} />
        );
      }}
    </QueryState>
  );
}
