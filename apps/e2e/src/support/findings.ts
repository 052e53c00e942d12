import { createFinding, listPrograms } from "@ronda/contract";
import { richTextOf } from "@ronda/domain";
import type { Api } from "./api";

/** A new finding in the public, staff-triaged bounty of the `company` account. */
export async function submitFinding(
  guardian: Api,
  company: Api,
  title: string,
) {
  const { bugbountyprogram: programs } = await company(listPrograms, {
    query: { q: "type=bbp,status=open,is_private=false" },
  });
  const program = programs.find(({ triage_by }) => triage_by === "staff");
  const asset = program?.scopes.find((scope) => scope.is_bounty_eligible);
  if (!program || !asset) throw new Error("The demo has no such program.");

  const { bugbountyprogramreport } = await guardian(createFinding, {
    body: {
      program: program._id,
      asset: asset._id,
      title,
      weakness: "CWE-79",
      cvss_string: "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N",
      content: richTextOf("The search page runs what is typed into it."),
    },
  });
  return bugbountyprogramreport;
}
