import type { ResponseSettingsChange } from "@ronda/contract";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { responseSettings } from "./response-settings.table";

const ON_CALL = { en: "On-call contact", id: "Kontak siaga" };
const ON_MAP = { en: "Public threat map", id: "Peta ancaman publik" };

export async function changeSettings(
  ctx: Context,
  actor: Actor,
  { on_call: onCall, is_on_map: isOnMap }: ResponseSettingsChange,
) {
  const changes = [
    ...(onCall === undefined ? [] : [describeChange(ON_CALL, onCall?.email)]),
    ...(isOnMap === undefined ? [] : [describeChange(ON_MAP, isOnMap)]),
  ];
  if (!changes.length) return;
  const companyId = companyIdOf(actor);
  const columns = {
    isOnMap,
    ...(onCall && {
      onCallEmail: onCall.email,
      onCallLanguage: onCall.language,
    }),
    ...(onCall === null && { onCallEmail: null, unannounced: 0 }),
  };
  await ctx.db.transaction(async () => {
    await ctx.db
      .insert(responseSettings)
      .values({ companyId, ...columns })
      .onConflictDoUpdate({ target: responseSettings.companyId, set: columns });
    await audit(ctx, actor, {
      action: "response.configured",
      subjectId: companyId,
      companyId,
      details: { changes },
    });
  });
}
