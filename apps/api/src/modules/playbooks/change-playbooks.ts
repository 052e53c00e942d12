import type { PlaybookInput } from "@ronda/contract";
import { byPhase, CASEWORK_LIMITS, keepingTranslation } from "@ronda/domain";
import { and, eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { companyIdOf, type Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import type { Context } from "../../platform/context";
import { takeTurn } from "../../platform/database/turns";
import { conflict, notFound, stale, taken } from "../../platform/errors";
import { findPlaybook, playbooksOf } from "./playbooks.queries";
import { playbooks, type PlaybookContent } from "./playbooks.table";
import { shippedPlaybook } from "./shipped";

export function addPlaybook(ctx: Context, actor: Actor, input: PlaybookInput) {
  return changingPlaybooks(ctx, actor, async (companyId) => {
    const { ownPlaybooks: limit } = CASEWORK_LIMITS;
    const all = await playbooksOf(ctx, companyId);
    if (all.filter(({ origin }) => origin === "own").length >= limit) {
      throw conflict("too_many", {
        en: `A company has at most ${limit} playbooks of its own.`,
        id: `Perusahaan dapat memiliki paling banyak ${limit} playbook sendiri.`,
      });
    }
    return save(ctx, actor, { id: randomUUID(), revision: 1 }, input);
  });
}

export function editPlaybook(
  ctx: Context,
  actor: Actor,
  id: string,
  { revision, ...input }: PlaybookInput & { revision: number },
) {
  return changingPlaybooks(ctx, actor, async (companyId) => {
    const playbook = await findPlaybook(ctx, companyId, id);
    if (playbook.revision !== revision) throw stale();
    return save(ctx, actor, { id, revision: revision + 1 }, input);
  });
}

/** Deletes one of the company's own, or its edit of a shipped one. */
export function dropPlaybook(
  ctx: Context,
  actor: Actor,
  id: string,
  origin: "own" | "edited",
) {
  return changingPlaybooks(ctx, actor, async (companyId) => {
    if ((await findPlaybook(ctx, companyId, id)).origin !== origin)
      throw notFound();
    await ctx.db
      .delete(playbooks)
      .where(and(eq(playbooks.companyId, companyId), eq(playbooks.id, id)));
    const action =
      origin === "own"
        ? "response.playbook_deleted"
        : "response.playbook_reset";
    await audit(ctx, actor, { action, subjectId: id, companyId });
  });
}

function changingPlaybooks<Result>(
  ctx: Context,
  actor: Actor,
  change: (companyId: string) => Promise<Result>,
) {
  const companyId = companyIdOf(actor);
  return ctx.db.transaction(async () => {
    await takeTurn(ctx.db, `playbooks ${companyId}`);
    return change(companyId);
  });
}

async function save(
  ctx: Context,
  actor: Actor,
  { id, revision }: { id: string; revision: number },
  input: PlaybookInput,
) {
  const companyId = companyIdOf(actor);
  const others = (await playbooksOf(ctx, companyId)).filter(
    ({ _id }) => _id !== id,
  );
  const names = others.flatMap(({ name }) => Object.values(name));
  if (names.some((name) => name.toLowerCase() === input.name.toLowerCase())) {
    throw taken("name", {
      en: "Another playbook has this name.",
      id: "Nama ini sudah dipakai playbook lain.",
    });
  }

  const content = contentOf(input, shippedPlaybook(id));
  await ctx.db
    .insert(playbooks)
    .values({ companyId, id, content, revision })
    .onConflictDoUpdate({
      target: [playbooks.companyId, playbooks.id],
      set: { content, revision },
    });
  await audit(ctx, actor, {
    action: "response.playbook_saved",
    subjectId: id,
    companyId,
  });
  return findPlaybook(ctx, companyId, id);
}

function contentOf(
  input: PlaybookInput,
  shipped?: PlaybookContent,
): PlaybookContent {
  const translated = shipped
    ? [
        shipped.name,
        shipped.description,
        ...shipped.tasks.flatMap(({ title, guidance }) => [title, guidance]),
      ]
    : [];
  const kept = (typed = "") => keepingTranslation(typed, translated);
  return {
    name: kept(input.name),
    description: kept(input.description),
    tasks: byPhase(input.tasks).map(({ phase, title, guidance }) => ({
      phase,
      title: kept(title),
      guidance: kept(guidance),
    })),
  };
}
