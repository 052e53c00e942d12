import { visibleText, type Language, type Localized } from "@ronda/domain";
import { and, eq, lt, ne } from "drizzle-orm";
import type { Context } from "../context";
import { single } from "../database/db";
import { sealed } from "../sealed";
import { addSeconds, DAY } from "../time";
import { mails } from "./mail.table";

const KEPT_SECONDS = 30 * DAY;

/** It names an event and links to it. It never holds a finding's content. */
export interface Letter {
  subject: Localized;
  paragraphs: Localized[];
  /** `path` is a page of this site. */
  action?: { label: Localized; path: string };
}

export interface Reader {
  email: string;
  language: Language;
}

export interface MailBody {
  language: Language;
  paragraphs: string[];
  action: { label: string; path: string } | null;
}

const bodies = sealed("mail body");

export async function openMailBody(ctx: Context, sealedBody: string) {
  return JSON.parse(await bodies.open(ctx, sealedBody)) as MailBody;
}

/** Call it inside the command's transaction: nothing is sent if that fails. */
export async function queueMail(
  ctx: Context,
  { email, language }: Reader,
  { subject, paragraphs, action }: Letter,
): Promise<void> {
  const say = (text: Localized) => visibleText(text[language]);
  const body: MailBody = {
    language,
    paragraphs: paragraphs.map(say),
    action: action ? { label: say(action.label), path: action.path } : null,
  };
  const { id: mailId } = single(
    await ctx.db
      .insert(mails)
      .values({
        recipient: email,
        subject: say(subject),
        sealedBody: await bodies.seal(ctx, JSON.stringify(body)),
        status: "waiting",
        createdAt: ctx.now(),
      })
      .returning({ id: mails.id }),
  );
  await ctx.jobs.send("mail", { mailId });
}

/** For someone who has lost access: what has not left yet, never does. */
export async function cancelMailTo(ctx: Context, email: string) {
  await ctx.db
    .delete(mails)
    .where(and(eq(mails.recipient, email), ne(mails.status, "sent")));
}

export async function forgetOldMail(ctx: Context): Promise<void> {
  const cutOff = addSeconds(ctx.now(), -KEPT_SECONDS);
  await ctx.db.delete(mails).where(lt(mails.createdAt, cutOff));
}
