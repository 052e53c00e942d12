import {
  audienceOf,
  visibleText,
  type Audience,
  type Language,
  type Localized,
  type Role,
} from "@ronda/domain";
import { and, eq, lt, ne } from "drizzle-orm";
import type { Context } from "../context";
import { sealed } from "../sealed";
import { readSite } from "../site/read-site";
import { addSeconds, DAY } from "../time";
import { mails } from "./mail.table";

const KEPT_SECONDS = 30 * DAY;

/** In a letter, this becomes the platform's name. No stored text can hold a NUL. */
export const PLATFORM_NAME = "\0platform\0";

/** It names an event and links to it. It never holds a finding's content. */
export interface Letter {
  subject: Localized;
  paragraphs: Localized[];
  /** `path` is a page of the reader's portal. */
  action?: { label: Localized; path: string };
}

export interface Reader {
  email: string;
  language: Language;
  /** What they are, or are invited to be. It decides the host of their links. */
  role: Role | null;
}

export interface MailBody {
  language: Language;
  paragraphs: string[];
  action: { label: string; path: string } | null;
  portal?: Audience;
}

const bodies = sealed("mail body");

export async function openMailBody(ctx: Context, sealedBody: string) {
  return JSON.parse(await bodies.open(ctx, sealedBody)) as MailBody;
}

/** Call it inside the command's transaction: nothing is sent if that fails. */
export function queueMail(ctx: Context, reader: Reader, letter: Letter) {
  return queueMails(ctx, [{ reader, letter }]);
}

/** In the same few statements, however many there are. */
export async function queueMails(
  ctx: Context,
  post: { reader: Reader; letter: Letter }[],
): Promise<void> {
  if (!post.length) return;
  const { name } = await readSite(ctx);
  const rows = post.map(({ reader, letter }) =>
    rowOf(ctx, reader, letter, name),
  );
  const queued = await ctx.db
    .insert(mails)
    .values(await Promise.all(rows))
    .returning({ mailId: mails.id });
  await ctx.jobs.send("mail", ...queued);
}

async function rowOf(
  ctx: Context,
  { email, language, role }: Reader,
  { subject, paragraphs, action }: Letter,
  platformName: string,
) {
  const say = (text: Localized) =>
    visibleText(text[language].replaceAll(PLATFORM_NAME, () => platformName));
  const body: MailBody = {
    language,
    paragraphs: paragraphs.map(say),
    action: action ? { label: say(action.label), path: action.path } : null,
    portal: role ? audienceOf(role) : undefined,
  };
  return {
    recipient: email,
    subject: say(subject),
    sealedBody: await bodies.seal(ctx, JSON.stringify(body)),
    status: "waiting" as const,
    createdAt: ctx.now(),
  };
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
