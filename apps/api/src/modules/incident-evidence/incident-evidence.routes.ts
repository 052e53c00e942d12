import {
  addIncidentEvidence,
  downloadIncidentEvidence,
  listIncidentEvidence,
  removeIncidentEvidence,
} from "@ronda/contract";
import { single } from "../../platform/database/db";
import { done, route } from "../../platform/http/route";
import { receiveEvidence } from "./add-evidence";
import { evidenceOf } from "./incident-evidence.queries";
import { removeEvidence } from "./remove-evidence";
import { sendEvidence } from "./send-evidence";

export const incidentEvidenceRoutes = [
  route(listIncidentEvidence, async (ctx, { actor, params }) => ({
    evidence: await evidenceOf(ctx, actor, params.id),
  })),

  route(addIncidentEvidence, async (ctx, { actor, params, request }) => {
    const id = await receiveEvidence(ctx, actor, params.id, request);
    const all = await evidenceOf(ctx, actor, params.id);
    return { evidence: single(all.filter(({ _id }) => _id === id)) };
  }),

  route(downloadIncidentEvidence, (ctx, { actor, params, reply }) =>
    sendEvidence(ctx, actor, params.id, reply),
  ),

  route(removeIncidentEvidence, (ctx, { actor, params, body }) =>
    done(removeEvidence(ctx, actor, params.id, body.reason)),
  ),
];
