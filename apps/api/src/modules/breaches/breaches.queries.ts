import type { Breach } from "@ronda/contract";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { findIncident } from "../incidents/incident-records";
import { breachKnownAt, factsOf, noticesOf } from "./breach-records";
import {
  breachActions,
  isAddable,
  mayGiveNotice,
  noticeActions,
} from "./breaches.policy";
import { drafterFor } from "./letters/drafter";
import { presentNotice } from "./notices.presenter";
import { presentRegulator, regulatorsOf } from "./regulators";

export async function breachOf(
  ctx: Context,
  actor: Actor,
  incidentId: string,
): Promise<Breach> {
  const incident = await findIncident(ctx, actor, incidentId);
  const knownAt = await breachKnownAt(ctx, incidentId);
  const notices = await noticesOf(ctx, incidentId);
  const draft = await drafterFor(ctx, incident);
  const mayAct = mayGiveNotice(actor);
  const regulators = mayAct ? await regulatorsOf(ctx, incident.companyId) : [];

  return {
    known_at: knownAt?.toISOString() ?? null,
    ...(await factsOf(ctx, incidentId)),
    notices: notices.map((notice) => ({
      ...presentNotice(notice),
      letter: notice.sentLetter ?? draft(notice, ctx.now()),
      allowed_actions: mayAct ? noticeActions(notice) : [],
    })),
    regulators: regulators
      .filter((regulator) => isAddable(regulator, !!knownAt, notices))
      .map(presentRegulator),
    allowed_actions: mayAct ? breachActions(!!knownAt, notices) : [],
  };
}
