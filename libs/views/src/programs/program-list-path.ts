import { isAssessment, type Audience, type ProgramType } from "@ronda/domain";

/** The list in which this audience finds a program of this type. */
export function programListPath(audience: Audience, type: ProgramType): string {
  const family = isAssessment(type) ? "assessment" : "bounty";
  const area = { guardian: "/dg", company: `/dc/${family}`, internal: "/di" };
  return `${area[audience]}/program`;
}
