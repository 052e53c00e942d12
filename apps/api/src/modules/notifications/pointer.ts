import { findingPath, webhookPath, type Audience } from "@ronda/domain";
import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { findings } from "../findings/findings.table";
import { incidents } from "../incidents/incidents.table";
import { programs } from "../programs/programs.table";
import { requests } from "../requests/requests.table";
import { accountPathFor } from "./account-path";
import { incidentPathFor } from "./incident-path";
import type { Message } from "./messages";
import { PAYMENT_PATHS, type Payment } from "./payments";
import { programPathFor } from "./program-path";
import { projectPathFor, type InProject } from "./project-path";
import { requestPathFor } from "./request-path";

export type About =
  | { findingId: string }
  | { programId: string }
  | { accountId: string }
  | { requestId: string }
  | { incidentId: string }
  | { webhookId: string }
  | InProject
  | { payment: Payment };

interface Pointer {
  /** Goes before the subject. */
  tag: string;
  pathFor: (audience: Audience, message: Message) => string;
}

/** How a mail names a record, and links to it. */
export async function pointerTo(ctx: Context, about: About): Promise<Pointer> {
  if ("payment" in about) {
    const { type, id, reference } = about.payment;
    return {
      tag: `${reference}: `,
      pathFor: (audience) => PAYMENT_PATHS[type](audience, id),
    };
  }
  if ("accountId" in about) {
    const { accountId } = about;
    return {
      tag: "",
      pathFor: (_, message) => accountPathFor(message, accountId),
    };
  }
  if ("webhookId" in about) {
    return { tag: "", pathFor: () => webhookPath(about.webhookId) };
  }
  if ("projectId" in about) {
    return {
      tag: "",
      pathFor: (audience) => projectPathFor(audience, about),
    };
  }
  if ("incidentId" in about) {
    const { id, reference } = single(
      await ctx.db
        .select({ id: incidents.id, reference: incidents.reference })
        .from(incidents)
        .where(eq(incidents.id, about.incidentId)),
    );
    return {
      tag: `${reference}: `,
      pathFor: (audience, { type }) => incidentPathFor(audience, id, type),
    };
  }
  if ("requestId" in about) {
    const { id, reference } = single(
      await ctx.db
        .select({ id: requests.id, reference: requests.reference })
        .from(requests)
        .where(eq(requests.id, about.requestId)),
    );
    return {
      tag: `${reference}: `,
      pathFor: (audience) => requestPathFor(audience, id),
    };
  }
  if ("programId" in about) {
    const program = single(
      await ctx.db
        .select({ _id: programs.id, type: programs.type })
        .from(programs)
        .where(eq(programs.id, about.programId)),
    );
    return {
      tag: "",
      pathFor: (audience, { type }) => programPathFor(audience, program, type),
    };
  }
  const { id, reference } = single(
    await ctx.db
      .select({ id: findings.id, reference: findings.reference })
      .from(findings)
      .where(eq(findings.id, about.findingId)),
  );
  return {
    tag: `${reference}: `,
    pathFor: (audience) => findingPath(audience, id),
  };
}
