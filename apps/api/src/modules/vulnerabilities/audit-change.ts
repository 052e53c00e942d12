import type { VulnerabilityAction } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import { namedFact } from "../../platform/audit-details";
import type { Context } from "../../platform/context";
import { auditProject } from "../projects/audit-project";
import { findProject } from "../projects/project-records";

const DECISION = { en: "Decision", id: "Keputusan" };
const COUNT = { en: "Vulnerabilities", id: "Kerentanan" };
const DECISIONS = {
  false_positive: { en: "False positive", id: "Positif palsu" },
  accept_risk: { en: "Risk accepted", id: "Risiko diterima" },
  undo: { en: "Decision undone", id: "Keputusan dibatalkan" },
};

/** By their number: the log holds no title and no reason. */
export async function auditChange(
  ctx: Context,
  actor: Actor,
  action: VulnerabilityAction,
  projectId: string,
  count: number,
) {
  const project = await findProject(ctx, actor, projectId);
  const counted = namedFact(COUNT, String(count));
  if (action === "assign")
    return auditProject(ctx, actor, "scan.assigned", project, {
      changes: [counted],
    });
  return auditProject(ctx, actor, "scan.decided", project, {
    changes: [{ label: DECISION, value: DECISIONS[action] }, counted],
  });
}
