import { eq } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { queueMail } from "../../platform/mail/queue-mail";
import { sealed } from "../../platform/sealed";
import type { FindingRecord } from "../findings/finding-records";
import { anonymousReports as reports } from "./disclosure.table";

export const reporterEmails = sealed("anonymous reporter");

/** The address is unverified, so the mail holds nothing that opens the report. */
export async function tellAnonymousReporter(
  ctx: Context,
  finding: FindingRecord,
): Promise<void> {
  if (finding.reporterId || finding.rejectReason === "spam") return;
  const [report] = await ctx.db
    .select()
    .from(reports)
    .where(eq(reports.findingId, finding.id));
  if (!report?.sealedEmail) return;
  const email = await reporterEmails.open(ctx, report.sealedEmail);
  await queueMail(
    ctx,
    { email, language: report.language, role: null },
    {
      subject: {
        en: `${finding.reference}: News of your security report`,
        id: `${finding.reference}: Ada kabar tentang laporan keamanan Anda`,
      },
      paragraphs: [
        {
          en: "Open the private link that you were given when you sent it. You can also stop these mails there.",
          id: "Buka tautan pribadi yang Anda terima saat mengirimnya. Di sana Anda juga dapat menghentikan email ini.",
        },
        {
          en: "If you sent no report, someone gave your address by mistake, and you can ignore this.",
          id: "Jika Anda tidak pernah mengirim laporan, ada yang keliru menuliskan alamat Anda. Abaikan saja email ini.",
        },
      ],
    },
  );
}

export async function forgetEmail(
  ctx: Context,
  finding: FindingRecord,
): Promise<void> {
  await ctx.db
    .update(reports)
    .set({ sealedEmail: null })
    .where(eq(reports.findingId, finding.id));
}
