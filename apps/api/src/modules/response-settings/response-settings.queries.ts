import type { ResponseSettings } from "@ronda/contract";
import { eq } from "drizzle-orm";
import { allowedOf, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { maySetUp } from "../alert-sources/alert-sources.policy";
import { responseSettings } from "./response-settings.table";

export async function settingsOf(
  { db }: Context,
  actor: Actor,
): Promise<ResponseSettings> {
  const [row] = await db
    .select()
    .from(responseSettings)
    .where(eq(responseSettings.companyId, companyIdOf(actor)));
  return {
    on_call: row?.onCallEmail
      ? { email: row.onCallEmail, language: row.onCallLanguage }
      : null,
    is_on_map: row?.isOnMap ?? false,
    allowed_actions: allowedOf({ edit: maySetUp(actor) }),
  };
}
