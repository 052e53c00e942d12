import type { Project } from "@ronda/contract";
import type { Query } from "@ronda/ui";
import { useUnderWay } from "../scans/use-following";

/** Follows a query that gives projects, which tell only how many of their scans are under way. */
export function useFollowProjects(
  query: Query<unknown>,
  projects: Project[] = [],
) {
  useUnderWay(
    query,
    projects.flatMap(({ _id, under_way }) =>
      Array.from({ length: under_way }, (_, place) => `${_id} ${place}`),
    ),
  );
}
