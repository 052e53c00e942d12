import type { Context } from "../../platform/context";
import { publish } from "./publish";

interface Changed {
  id: string;
  companyId: string;
  status: string;
}
type Finding = Changed & { isShared: boolean };

/** To a company, a finding begins when it is shared. */
export async function publishFinding(
  ctx: Context,
  before: Finding | null,
  after: Finding,
) {
  if (!after.isShared) return;
  const about = { companyId: after.companyId, ids: [after.id] };
  if (!before?.isShared)
    await publish(ctx, { ...about, type: "finding.shared" });
  else if (before.status !== after.status) {
    await publish(ctx, {
      ...about,
      type: "finding.status_changed",
      facts: () => ({ previous_status: before.status }),
    });
  }
}

/** Takes the program as it was before the change. */
export function publishProgramStatus(
  ctx: Context,
  { id, companyId, status }: Changed,
) {
  return publish(ctx, {
    type: "program.status_changed",
    companyId,
    ids: [id],
    facts: () => ({ previous_status: status }),
  });
}
