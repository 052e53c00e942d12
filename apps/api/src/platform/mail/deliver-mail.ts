import { storableText, visibleText } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { buffer } from "node:stream/consumers";
import nodemailer from "nodemailer";
import type { Config } from "../config";
import type { Context } from "../context";
import type { Job } from "../jobs";
import { readSite } from "../site/read-site";
import type { SiteRow } from "../site/site.table";
import { mails } from "./mail.table";
import { openMailBody } from "./queue-mail";
import { LOGO_CID, renderMail } from "./render-mail";

const TIMEOUT_MS = 20_000;
const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
const MAX_ERROR_LENGTH = 300;

export function deliveryOf({ isDemo, smtp }: Config) {
  if (isDemo) return "mailbox";
  return smtp ? "smtp" : "none";
}

/** With no SMTP server this is the demo, which keeps the text for its mailbox. */
export async function deliverMail(
  ctx: Context,
  { data, isLastAttempt }: Job<"mail">,
): Promise<void> {
  const waiting = and(eq(mails.id, data.mailId), eq(mails.status, "waiting"));
  const [mail] = await ctx.db.select().from(mails).where(waiting);
  if (!mail?.sealedBody) return;
  const record = (outcome: Partial<typeof mail>) =>
    ctx.db
      .update(mails)
      .set({ attempts: mail.attempts + 1, ...outcome })
      .where(waiting);

  const { smtp, publicUrl, portalUrls } = ctx.config;
  if (!smtp) return void (await record({ status: "sent" }));

  try {
    const body = await openMailBody(ctx, mail.sealedBody);
    const site = await readSite(ctx);
    const name = visibleText(site.name);
    await transportTo(smtp.url).sendMail({
      from: { name, address: smtp.from },
      to: { name: "", address: mail.recipient },
      subject: mail.subject,
      // The same on a retry, so that a mail which did arrive shows only once.
      messageId: `<${mail.id}@${smtp.from.split("@")[1]}>`,
      headers: { "Auto-Submitted": "auto-generated" },
      ...renderMail(mail.subject, body, {
        origin: body.portal ? portalUrls[body.portal] : publicUrl,
        name,
        hasLogo: site.logo !== null,
      }),
      attachments: site.logo ? [await attachLogo(ctx, site.logo)] : [],
    });
  } catch (error) {
    const { message } = error as Error;
    await record({
      status: isLastAttempt ? "failed" : "waiting",
      error: storableText(message.slice(0, MAX_ERROR_LENGTH)),
    });
    throw error;
  }
  await record({ status: "sent", sealedBody: null, error: null });
}

async function attachLogo(ctx: Context, logo: NonNullable<SiteRow["logo"]>) {
  const content = await buffer(ctx.storage.get(logo.id));
  return { cid: LOGO_CID, contentType: logo.contentType, content };
}

function transportTo(url: string) {
  return nodemailer.createTransport({
    url,
    // Links in mail open accounts. The URL's own query can overrule this.
    requireTLS: !LOCAL_HOSTS.includes(new URL(url).hostname),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}
