import { unfixedIn } from "../modules/certificates/certificate-warnings";
import { issue } from "../modules/certificates/issue-certificate";
import { revoke } from "../modules/certificates/revoke-certificate";
import { saveDraft } from "../modules/final-reports/executive-summary";
import { previewSummary } from "../modules/final-reports/preview-report";
import { publishReport } from "../modules/final-reports/publish-report";
import type { Context } from "../platform/context";
import type { Pentests } from "./pentests";
import type { Stage } from "./stage";
import type { Setting } from "./stage-finding";

/** Final reports, and a certificate in each status. */
export function stageCertificates(stage: Stage, pentests: Pentests): void {
  const { running, completed, earlier } = pentests;
  const admin = () => stage.actor("admin");

  async function summarise(ctx: Context, { handle }: Setting) {
    const content = await previewSummary(ctx, admin(), handle.id, "en");
    return saveDraft(ctx, admin(), handle.id, { content, revision: 0 });
  }

  async function certify(
    ctx: Context,
    { handle }: Setting,
    name: string,
    valid_months: number,
  ) {
    const { critical, high } = await unfixedIn(ctx, handle.id);
    return issue(ctx, admin(), {
      program: handle.id,
      name,
      valid_months,
      acknowledged_unfixed: critical + high,
    });
  }

  let mistaken = "";
  stage.at(96.6, async (ctx) => {
    mistaken = await certify(ctx, earlier, "Mobile banking release test", 3);
  });
  stage.at(96.4, async (ctx) => {
    await revoke(ctx, admin(), mistaken, "It named the wrong product.");
    await certify(ctx, earlier, "Internet banking release test", 3);
  });

  stage.at(58, async (ctx) =>
    publishReport(ctx, admin(), completed.handle.id, {
      ...(await summarise(ctx, completed)),
      version: 1,
      language: "en",
      rejected: "omit",
      note: "With the results of the retests.",
    }),
  );
  stage.at(57, (ctx) =>
    certify(ctx, completed, "Yearly test of the merchant portal", 12),
  );

  stage.at(0.01, (ctx) => summarise(ctx, running));
}
