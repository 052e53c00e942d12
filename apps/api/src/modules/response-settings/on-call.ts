import { ALERT_LIMITS, alertPath, ALERTS_PATH } from "@ronda/domain";
import { and, eq, gt, isNotNull, isNull, lte, or, sql } from "drizzle-orm";
import type { Context } from "../../platform/context";
import { queueMail, type Letter } from "../../platform/mail/queue-mail";
import { addSeconds, MINUTE } from "../../platform/time";
import { companies } from "../accounts/accounts.table";
import { alerts } from "../alerts/alerts.table";
import { responseSettings as settings } from "./response-settings.table";

const { onCallMinutes } = ALERT_LIMITS;

/** Mails at once, unless a mail has just gone: then they wait for the next. Call it in the alerts' transaction. */
export async function announceCritical(
  ctx: Context,
  companyId: string,
  alertIds: string[],
) {
  if (!alertIds.length) return;
  await ctx.db
    .update(settings)
    .set({
      unannounced: sql`${settings.unannounced} + ${alertIds.length}`,
      unannouncedAlertId: alertIds.at(-1),
    })
    .where(
      and(eq(settings.companyId, companyId), isNotNull(settings.onCallEmail)),
    );
  await mailWaitingContacts(ctx, companyId);
}

/** Safe to run from several processes at once. */
export function mailWaitingContacts(ctx: Context, companyId?: string) {
  const { db } = ctx;
  const now = ctx.now();
  return db.transaction(async () => {
    const due = await db
      .select()
      .from(settings)
      .where(
        and(
          companyId ? eq(settings.companyId, companyId) : undefined,
          gt(settings.unannounced, 0),
          or(
            isNull(settings.onCallMailedAt),
            lte(
              settings.onCallMailedAt,
              addSeconds(now, -onCallMinutes * MINUTE),
            ),
          ),
        ),
      )
      .for("update", { skipLocked: true });

    for (const row of due) {
      const { onCallEmail: email, onCallLanguage: language } = row;
      if (email) {
        const reader = { email, language, role: "company" } as const;
        await queueMail(ctx, reader, await letterOf(ctx, row));
      }
      await db
        .update(settings)
        .set({ unannounced: 0, onCallMailedAt: now })
        .where(eq(settings.companyId, row.companyId));
    }
  });
}

async function letterOf(
  { db }: Context,
  row: typeof settings.$inferSelect,
): Promise<Letter> {
  const [{ name, alertId } = { name: "", alertId: null }] = await db
    .select({ name: companies.name, alertId: alerts.id })
    .from(companies)
    // One that is in an incident may be hidden from the contact.
    .leftJoin(
      alerts,
      and(
        eq(alerts.id, sql`${row.unannouncedAlertId}`),
        isNull(alerts.incidentId),
      ),
    )
    .where(eq(companies.id, row.companyId));
  const count = row.unannounced;
  const what = {
    en:
      count === 1
        ? "A critical alert"
        : `${count.toLocaleString("en")} critical alerts`,
    id:
      count === 1
        ? "Peringatan kritis"
        : `${count.toLocaleString("id")} peringatan kritis`,
  };
  return {
    subject: { en: `${what.en} at ${name}`, id: `${what.id} di ${name}` },
    paragraphs: [
      {
        en: `${what.en} came in at ${name}, where you are the on-call contact. Sign in for the details.`,
        id: `${what.id} masuk di ${name}, dan Anda adalah kontak siaganya. Masuk untuk melihat rinciannya.`,
      },
      {
        en: `Any more in the next ${onCallMinutes} minutes will come together in one e-mail.`,
        id: `Peringatan kritis lain dalam ${onCallMinutes} menit ke depan akan dikabarkan sekaligus dalam satu email.`,
      },
    ],
    action:
      count === 1 && alertId
        ? {
            label: { en: "Open the alert", id: "Buka peringatan" },
            path: alertPath(alertId),
          }
        : {
            label: { en: "Open the alerts", id: "Buka daftar peringatan" },
            path: `${ALERTS_PATH}?severity=critical`,
          },
  };
}
