import type { FindingFields } from "@ronda/contract";
import type { RichText } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { forbidden, invalid } from "../../platform/errors";
import {
  attachedFileIds,
  resolveAttachments,
} from "../files/resolve-attachments";
import { findProgram, scopesOf } from "../programs/program-records";
import { mayTakePart } from "../programs/programs.policy";
import { findingFiles } from "./findings.table";
import { scoredBy } from "./worth";

/** The program as it stands now, if the guardian may write about this asset. */
export async function programToReportTo(
  ctx: Context,
  actor: Actor,
  programId: string,
  assetId: string | null,
) {
  const program = await findProgram(ctx, actor, programId);
  if (!mayTakePart(program)) {
    throw forbidden({
      en: "Accept the invitation to this program first.",
      id: "Terima undangan program ini terlebih dahulu.",
    });
  }
  const scopes = await scopesOf(ctx, [program.versionId]);
  if (assetId && !scopes.some((scope) => scope.assetId === assetId)) {
    throw invalid("asset", {
      en: "This asset is not in the program's scope.",
      id: "Aset ini tidak termasuk dalam cakupan program.",
    });
  }
  return program;
}

/** What a reporter wrote, as columns. */
export async function columnsFor(
  ctx: Context,
  actor: Actor,
  fields: FindingFields,
) {
  const resolved = (field: "content" | "impact" | "remediation") =>
    resolveAttachments(ctx, actor, field, fields[field]);
  return {
    assetId: fields.asset,
    title: fields.title,
    targetUrl: fields.target_url,
    weakness: fields.weakness,
    ...scoredBy(fields.cvss_string),
    content: await resolved("content"),
    impact: await resolved("impact"),
    remediation: await resolved("remediation"),
  };
}

/** Lets the finding's readers fetch the files in these resolved documents. */
export async function linkEvidence(
  ctx: Context,
  findingId: string,
  documents: RichText[],
  { isInternal = false } = {},
): Promise<void> {
  const fileIds = attachedFileIds(...documents);
  if (!fileIds.length) return;
  await ctx.db
    .insert(findingFiles)
    .values(fileIds.map((fileId) => ({ findingId, fileId, isInternal })))
    .onConflictDoNothing();
}
