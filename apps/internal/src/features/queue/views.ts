import type { FindingListOptions } from "@ronda/views";

export const VIEWS = ["waiting", "all"] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_LINKS: Record<View, string> = {
  waiting: "?waiting=true",
  all: "?waiting=any",
};

export const VIEW_LISTS: Record<View, FindingListOptions> = {
  // By submission, so that starting a review does not send it to the back.
  waiting: { fixed: { waiting: ["true"] }, defaultSort: "submitted_at" },
  all: { fixed: { waiting: [] } },
};
