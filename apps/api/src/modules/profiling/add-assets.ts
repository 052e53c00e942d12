import { assetTypeOfAddress, isAddressKind } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { invalid } from "../../platform/errors";
import { ensureAssets } from "../assets/ensure-assets";
import { findProgram } from "../programs/program-records";
import { findEntries } from "./entry-records";
import { requireProfiling } from "./profiling.policy";

const ADDED = { en: "Assets added", id: "Aset ditambahkan" };

const NOT_AN_ADDRESS = {
  en: "Only domains and hosts can become assets.",
  id: "Hanya domain dan host yang dapat dijadikan aset.",
};

/** A name that the inventory has, under any type, is left as it is. */
export function addAssets(
  ctx: Context,
  actor: Actor,
  programId: string,
  ids: string[],
) {
  return ctx.db.transaction(async () => {
    const program = await findProgram(ctx, actor, programId);
    requireProfiling(actor, program, "read_entries");
    const found = await findEntries(ctx, actor, program, ids);
    if (!found.every(({ kind }) => isAddressKind(kind)))
      throw invalid("entries", NOT_AN_ADDRESS);

    const { companyId } = program;
    const wanted = found
      .filter(({ isAsset }) => !isAsset)
      .map(({ value }) => ({
        name: value,
        asset_type: assetTypeOfAddress(value),
        tags: ["profiling"],
      }));
    const ensured = await ensureAssets(ctx, companyId, wanted);
    const created = ensured.filter(({ isNew }) => isNew).length;
    if (created) {
      await audit(ctx, actor, {
        action: "asset.imported",
        subjectId: companyId,
        companyId,
        details: { changes: [describeChange(ADDED, created)] },
      });
    }
    return { created };
  });
}
