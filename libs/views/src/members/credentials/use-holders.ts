import { skipToken } from "@ronda/api-client";
import { writeFilters, type Program } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { useEngagementDetail } from "../../engagements/endpoints";
import { useMembers } from "../endpoints";

const CHOICES = 20;
const q = writeFilters({ membership: ["invited", "accepted"] });

/** Whom a credential can be kept for: a program's members, or an assessment's team. */
export function useHolders({ _id: id, type }: Program, search: string) {
  const hasTeam = isAssessment(type);
  const params = { id };
  const query = { search, q, sort: "username", limit: CHOICES };
  const members = useMembers(hasTeam ? skipToken : { params, query });
  const detail = useEngagementDetail(hasTeam ? { params } : skipToken);
  const team = detail.data?.engagement.team.filter(
    ({ status, username }) =>
      status !== "rejected" && username?.includes(search.toLowerCase()),
  );
  const { isFetching, error } = hasTeam ? detail : members;

  return { holders: team ?? members.data?.member ?? [], isFetching, error };
}
