import type {
  InputOf,
  listPrograms,
  Program,
  ProgramRow,
  ResponseOf,
} from "@ronda/contract";
import { isInsider, type Viewer } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { assetChecklists } from "../checklists/checklists.queries";
import { responseTimes } from "../clocks/clocks.queries";
import { tallyByProgram } from "../findings/findings.counts";
import { readInstallation } from "../installation/settings";
import { NO_FUNDS, programFunds } from "../ledger/ledger.queries";
import { namedMembers } from "../members/members.queries";
import { pageOfPrograms } from "./program-page";
import {
  findProgram,
  scopesOf,
  versionById,
  type ProgramRecord,
} from "./program-records";
import { mayReadTexts } from "./programs.policy";
import { presentProgramRow } from "./programs.presenter";
import { thanksOf } from "./thanks";

export async function programList(
  ctx: Context,
  viewer: Viewer,
  query: InputOf<typeof listPrograms>["query"],
): Promise<ResponseOf<typeof listPrograms>> {
  const { rows, ...facts } = await pageOfPrograms(ctx, viewer, query);
  const listed = (await rowsOf(ctx, viewer, rows)).map((row) => ({
    ...row,
    scopes: row.scopes.map((scope) => ({ ...scope, instruction: "" })),
  }));
  return { ...facts, bugbountyprogram: listed };
}

/** The answer of every call about one program. */
export async function programInFull(
  ctx: Context,
  viewer: Viewer,
  id: string,
  { withChecklists = false } = {},
): Promise<{ bugbountyprogram: Program }> {
  const program = await findProgram(ctx, viewer, id);
  const row = single(await rowsOf(ctx, viewer, [program]));
  const version = await versionById(ctx, program.versionId);
  const readsTerms = mayReadTexts(viewer) && !row.unmet_requirements.length;
  const isInside = isInsider(viewer);
  return {
    bugbountyprogram: {
      ...row,
      version: program.version,
      version_created_at: version.createdAt.toISOString(),
      revision: isInside ? program.revision : 0,
      hold_cause:
        program.status === "hold" && (isInside || program.holdCause === "funds")
          ? program.holdCause
          : null,
      status_reason: isInside ? program.statusReason : null,
      report_number: program.reference,
      methodology: readsTerms ? version.methodology : null,
      started_at: program.startedAt?.toISOString() ?? null,
      duration_in_days: program.durationInDays,
      duration_in_hours: program.durationInHours,
      policy: readsTerms ? version.policy : null,
      scope: readsTerms ? version.scopeNotes : null,
      exclusions: readsTerms ? version.exclusions : [],
      requires_kyc: version.requiresKyc,
      confidentiality: mayReadTexts(viewer) ? version.confidentiality : null,
      response_targets: version.targets,
      response_times: await responseTimes(ctx, viewer, id),
      thanks: await thanksOf(ctx, id),
      assets: row.scopes,
      checklists: withChecklists
        ? await assetChecklists(ctx, viewer, program)
        : undefined,
      member: viewer ? await namedMembers(ctx, viewer, program) : [],
    },
  };
}

async function rowsOf(
  ctx: Context,
  viewer: Viewer,
  records: ProgramRecord[],
): Promise<ProgramRow[]> {
  const ids = records.map(({ id }) => id);
  const scopes = await scopesOf(
    ctx,
    records.map(({ versionId }) => versionId),
  );
  const funds = await programFunds(ctx, ids);
  const { feeRate } = await readInstallation(ctx);
  const tallies = await tallyByProgram(ctx, viewer, ids);
  return records.map((program) =>
    presentProgramRow(viewer, program, {
      scopes: scopes.filter(({ versionId }) => versionId === program.versionId),
      funds: funds.get(program.id) ?? NO_FUNDS,
      feeRate,
      findings: tallies.find(({ programId }) => programId === program.id),
    }),
  );
}
