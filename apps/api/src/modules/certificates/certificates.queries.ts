import type { InputOf, listCertificates } from "@ronda/contract";
import { and, eq, inArray } from "drizzle-orm";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { matching, oneOf, pageOf } from "../../platform/database/lists";
import { notFound } from "../../platform/errors";
import {
  findCertificate,
  selectCertificates,
  statusNow,
} from "./certificate-records";
import { visibleCertificates } from "./certificates.policy";
import {
  presentCertificate,
  presentVerification,
} from "./certificates.presenter";
import { certificates } from "./certificates.table";

const { number, name, holder, engagement } = certificates;

export const certificatesMatching = (search?: string) =>
  matching(search, number, name, holder, engagement);

export async function certificateList(
  ctx: Context,
  actor: Actor,
  query: InputOf<typeof listCertificates>["query"],
) {
  const { q, search } = query;
  const chosen = and(
    visibleCertificates(actor),
    oneOf(certificates.programId, q.program),
    oneOf(certificates.kind, q.kind),
    q.status && inArray(statusNow(ctx), q.status),
    certificatesMatching(search),
  );
  const { rows, ...facts } = await pageOf(ctx.db, query, {
    select: selectCertificates(ctx, chosen).$dynamic(),
    sorts: {
      id: certificates.id,
      number,
      holder,
      issued_at: certificates.issuedAt,
      valid_until: certificates.validUntil,
    },
    unique: number,
  });
  return {
    ...facts,
    certificate: rows.map((row) => presentCertificate(ctx, actor, row)),
  };
}

export async function shownCertificate(ctx: Context, actor: Actor, id: string) {
  const row = await findCertificate(ctx, actor, id);
  return { certificate: presentCertificate(ctx, actor, row) };
}

export async function downloadCertificate(
  ctx: Context,
  actor: Actor,
  id: string,
) {
  const row = await findCertificate(ctx, actor, id);
  await audit(ctx, actor, {
    action: "program.certificate_downloaded",
    subjectId: row.programId,
    companyId: row.companyId,
    details: { reference: row.number },
  });
  const { reference, methodology, targets } = row;
  const shown = presentCertificate(ctx, actor, row);
  return { certificate: { ...shown, reference, methodology, targets } };
}

/** For anyone who has its id, which only its holder can have given them. */
export async function verificationOf(ctx: Context, id: string) {
  const [row] = await selectCertificates(ctx, eq(certificates.id, id));
  if (!row) throw notFound();
  return { certificate: presentVerification(row) };
}
