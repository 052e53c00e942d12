import type {
  createWebhook as endpoint,
  InputOf,
  WebhookFields,
} from "@ronda/contract";
import { WEBHOOK_LIMITS as LIMITS } from "@ronda/domain";
import { eq } from "drizzle-orm";
import { companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { takeTurn } from "../../platform/database/turns";
import { conflict } from "../../platform/errors";
import { addSeconds, HOUR } from "../../platform/time";
import { newSecret } from "./signing";
import {
  addressColumns,
  factsOf,
  NEW_ADDRESS,
  savedBy,
} from "./webhook-fields";
import {
  auditWebhook,
  changingWebhook,
  updateWebhook,
} from "./webhook-records";
import { visibleWebhooks } from "./webhooks.policy";
import { webhooks } from "./webhooks.table";

export function createWebhook(
  ctx: Context,
  actor: Actor,
  fields: InputOf<typeof endpoint>["body"],
) {
  return ctx.db.transaction(async () => {
    const companyId = companyIdOf(actor);
    await takeTurn(ctx.db, `webhooks ${companyId}`);
    if (
      (await ctx.db.$count(webhooks, visibleWebhooks(actor))) >=
      LIMITS.perCompany
    )
      throw tooMany();
    const { secret, sealedSecret } = await newSecret(ctx);
    const webhook = single(
      await ctx.db
        .insert(webhooks)
        .values({
          ...savedBy(actor, fields.events),
          ...(await addressColumns(ctx, fields.url)),
          name: fields.name,
          format: fields.format,
          hasTitles: fields.include_titles,
          companyId,
          sealedSecret,
          createdAt: ctx.now(),
        })
        .returning(),
    );
    await auditWebhook(
      ctx,
      actor,
      "webhook.created",
      webhook,
      factsOf(webhook),
    );
    return { id: webhook.id, secret };
  });
}

export function changeWebhook(
  ctx: Context,
  actor: Actor,
  id: string,
  { url, ...fields }: Partial<WebhookFields>,
) {
  return changingWebhook(ctx, actor, id, async (before) => {
    const webhook = await updateWebhook(ctx, id, {
      ...savedBy(actor, fields.events ?? before.events),
      ...(url && (await addressColumns(ctx, url))),
      name: fields.name,
      format: fields.format,
      hasTitles: fields.include_titles,
    });
    const facts = [...factsOf(webhook), ...(url ? [NEW_ADDRESS] : [])];
    await auditWebhook(ctx, actor, "webhook.changed", webhook, facts);
  });
}

export function resumeWebhook(ctx: Context, actor: Actor, id: string) {
  return changingWebhook(ctx, actor, id, async (webhook) => {
    if (!webhook.pauseCause) return;
    await updateWebhook(ctx, id, {
      ...savedBy(actor, webhook.events),
      pauseCause: null,
      failingSince: null,
    });
    await auditWebhook(ctx, actor, "webhook.resumed", webhook);
  });
}

/** Gives the new secret. */
export function rotateSecret(ctx: Context, actor: Actor, id: string) {
  return changingWebhook(ctx, actor, id, async (webhook) => {
    const { secret, sealedSecret } = await newSecret(ctx);
    await updateWebhook(ctx, id, {
      sealedSecret,
      sealedOldSecret: webhook.sealedSecret,
      oldSecretUntil: addSeconds(ctx.now(), LIMITS.overlapHours * HOUR),
    });
    await auditWebhook(ctx, actor, "webhook.secret_rotated", webhook);
    return secret;
  });
}

export function deleteWebhook(ctx: Context, actor: Actor, id: string) {
  return changingWebhook(ctx, actor, id, async (webhook) => {
    await ctx.db.delete(webhooks).where(eq(webhooks.id, id));
    await auditWebhook(ctx, actor, "webhook.deleted", webhook);
  });
}

const tooMany = () =>
  conflict("too_many", {
    en: `A company can have ${LIMITS.perCompany} webhooks. Delete one that is no longer used.`,
    id: `Perusahaan dapat memiliki paling banyak ${LIMITS.perCompany} webhook. Hapus yang tidak lagi dipakai.`,
  });
