import { ProfilingEntryInput, type ProfilingReview } from "@ronda/contract";
import type { ProfilingKind, Risk } from "@ronda/domain";
import { addAssets } from "../modules/profiling/add-assets";
import { reportEntries } from "../modules/profiling/report-entries";
import { reviewEntries } from "../modules/profiling/review-entries";
import type { Pentests } from "./pentests";
import type { Stage } from "./stage";

type Report = [
  daysAgo: number,
  outcome: "accepted" | "in_assets" | "waiting" | { rejectedFor: string },
  kind: ProfilingKind,
  risk: Risk,
  values: string[],
  source: string,
  notes?: string,
];

// prettier-ignore
const REPORTS: Report[] = [
  [27, "in_assets", "domain", "informational", ["karier.telukmutiara.example", "promo.telukmutiara.example"], "Certificate transparency logs"],
  [25, "accepted", "domain", "medium", ["uat-ib.telukmutiara.example", "dev-api.telukmutiara.example"], "Passive DNS", "Test environments that answer from the internet."],
  [22, "accepted", "host", "critical", ["198.51.100.24:3389"], "Port scan of the bank's address block", "Remote Desktop on a branch server, with no gateway in front of it."],
  [21, "accepted", "host", "low", ["vpn.telukmutiara.example", "mail.telukmutiara.example"], "DNS records"],
  [18, "accepted", "technology", "high", ["PHP 7.2 (promo.telukmutiara.example)"], "X-Powered-By header", "This version no longer gets security fixes."],
  [15, "accepted", "document", "high", ["https://promo.telukmutiara.example/unggahan/daftar-pemenang.xlsx"], "Search engine", "Names, phone numbers and account numbers of 412 prize winners."],
  [12, "accepted", "leaked_account", "high", ["teller.ambon@telukmutiara.example:Contoh-Sandi-Demo-1", "cs.ternate@telukmutiara.example:contoh1"], "Public breach collection", "Not tried against any of the bank's systems."],
  [9, { rejectedFor: "This is a resort with a similar name, and does not belong to the bank." }, "domain", "low", ["telukmutiara-resort.example"], "Search of similar names"],
  [2, "waiting", "host", "high", ["198.51.100.31:9200"], "Port scan of the bank's address block", "A search cluster that lists its indices without signing in."],
  [1, "waiting", "domain", "medium", ["arsip.telukmutiara.example", "sms-gateway.telukmutiara.example"], "Certificate transparency logs"],
];

export function stageProfiling(stage: Stage, { profile }: Pentests): void {
  const { program, handle } = profile;

  for (const [daysAgo, outcome, kind, risk, values, source, notes] of REPORTS) {
    const value = values.join("\n");
    const input = ProfilingEntryInput.parse({
      kind,
      risk,
      value,
      source,
      notes,
    });
    let entries: ProfilingReview["entries"] = [];

    stage.at(daysAgo, async (ctx) => {
      const guardian = stage.actor("guardian");
      entries = (await reportEntries(ctx, guardian, handle.id, input)).entry;
    });
    if (outcome === "waiting") continue;

    stage.at(daysAgo - 1, async (ctx) => {
      const review: ProfilingReview =
        typeof outcome === "string"
          ? { action: "accept", entries }
          : { action: "reject", entries, reason: outcome.rejectedFor };
      await reviewEntries(ctx, stage.actor("admin"), handle.id, review);
      if (outcome !== "in_assets") return;
      const ids = entries.map(({ _id }) => _id);
      await addAssets(ctx, stage.actor(program.owner), handle.id, ids);
    });
  }
}
