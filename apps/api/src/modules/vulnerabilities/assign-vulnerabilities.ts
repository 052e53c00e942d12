import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { announceAssignment } from "../scans/announce-scan";
import { assigneesFor } from "./assignees";
import { changeVulnerabilities, type Chosen } from "./change-vulnerabilities";

export function assignVulnerabilities(
  ctx: Context,
  actor: Actor,
  chosen: Chosen,
  assigneeId: string | null,
) {
  return ctx.db.transaction(async () => {
    const assignees = await assigneesFor(ctx, actor);
    if (assigneeId && !assignees.some(({ _id }) => _id === assigneeId)) {
      throw invalid("assignee", {
        en: "Choose a colleague who can see vulnerabilities.",
        id: "Pilih rekan yang dapat melihat kerentanan.",
      });
    }
    const outcome = await changeVulnerabilities(ctx, actor, "assign", chosen, {
      set: { assigneeId },
      type: "assigned",
      details: { assigneeId },
    });
    if (assigneeId) {
      for (const projectId of outcome.projectIds)
        await announceAssignment(ctx, actor, assigneeId, projectId);
    }
    return outcome;
  });
}
