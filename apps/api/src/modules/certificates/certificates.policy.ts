import { isAdmin } from "@ronda/domain";
import type { SQL } from "drizzle-orm";
import { can, isInsider, type Actor } from "../../platform/actor";
import { NOTHING } from "../../platform/database/lists";
import { visiblePrograms } from "../programs/programs.policy";

/** A condition on the certificate's program. */
export function visibleCertificates(actor: Actor): SQL {
  const reads = isInsider(actor) && can(actor, "finding:read");
  return reads ? visiblePrograms(actor) : NOTHING;
}

export function mayRevoke(actor: Actor): boolean {
  return isAdmin(actor.role) && can(actor, "program:manage");
}
