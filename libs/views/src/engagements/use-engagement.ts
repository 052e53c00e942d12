import type { Engagement, Program } from "@ronda/contract";
import { useEffect } from "react";
import { useEngagementDetail } from "./endpoints";

export interface EngagementProps {
  program: Program;
  engagement: Engagement;
}

export interface EngagementDialogProps extends EngagementProps {
  onClose: () => void;
}

/** Read again with each revision, so that no quote is older than its program. */
export function useEngagement({ _id: id, revision }: Program) {
  const query = useEngagementDetail({ params: { id } });
  const { refetch } = query;
  useEffect(() => void refetch(), [revision, refetch]);
  return query;
}
