import { BADGE_LABELS } from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { changedColumns } from "../../platform/database/changes";
import type { CompanyRow } from "../accounts/accounts.table";
import { lockCompany, setCompany } from "./company-records";

const LABELS = {
  badge: { en: "Badge", id: "Lencana" },
  hasScan: { en: "Projects and scans", id: "Proyek dan pemindaian" },
  hasIncidentResponse: { en: "Incident response", id: "Tanggap insiden" },
  isTwoFactorRequired: {
    en: "Two-factor required",
    id: "Wajib verifikasi dua langkah",
  },
};

type Settings = Pick<CompanyRow, keyof typeof LABELS>;

/** Each route passes only the settings that its callers may change. */
export function configureCompany(
  ctx: Context,
  actor: Actor,
  id: string,
  settings: Partial<Settings>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const company = await lockCompany(ctx, actor, id);
    const changes = changedColumns<Settings>(company, settings).map((name) => {
      const value = settings[name];
      const shown = typeof value === "string" ? BADGE_LABELS[value] : value;
      return describeChange(LABELS[name], shown);
    });
    if (!changes.length) return;
    await setCompany(ctx, id, settings);
    await audit(ctx, actor, {
      action: "company.configured",
      subjectId: id,
      companyId: id,
      details: { changes },
    });
  });
}
