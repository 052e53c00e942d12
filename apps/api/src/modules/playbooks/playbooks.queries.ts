import type { Playbook } from "@ronda/contract";
import { eq } from "drizzle-orm";
import { allowedOf, can, companyIdOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { playbooks } from "./playbooks.table";
import { SHIPPED_PLAYBOOKS, shippedPlaybook } from "./shipped";

export type CompanyPlaybook = Omit<Playbook, "allowed_actions">;

/** The shipped ones, each as the company has it, and then its own. */
export async function playbooksOf(
  ctx: Context,
  companyId: string,
): Promise<CompanyPlaybook[]> {
  const rows = await ctx.db
    .select()
    .from(playbooks)
    .where(eq(playbooks.companyId, companyId))
    .orderBy(playbooks.sequence);

  const all = new Map<string, CompanyPlaybook>();
  for (const shipped of Object.values(SHIPPED_PLAYBOOKS))
    all.set(shipped._id, { ...shipped, origin: "shipped", revision: 0 });
  for (const { id, content, revision } of rows) {
    const origin = shippedPlaybook(id) ? "edited" : "own";
    all.set(id, { _id: id, ...content, origin, revision });
  }
  return [...all.values()];
}

export async function findPlaybook(
  ctx: Context,
  companyId: string,
  id: string,
) {
  const found = (await playbooksOf(ctx, companyId)).find(
    ({ _id }) => _id === id,
  );
  if (!found) throw notFound();
  return found;
}

export function presentPlaybook(
  actor: Actor,
  playbook: CompanyPlaybook,
): Playbook {
  const mayManage = can(actor, "incident:manage");
  return {
    ...playbook,
    allowed_actions: allowedOf({
      edit: mayManage,
      reset: mayManage && playbook.origin === "edited",
      delete: mayManage && playbook.origin === "own",
    }),
  };
}

export async function playbookList(ctx: Context, actor: Actor) {
  const all = await playbooksOf(ctx, companyIdOf(actor));
  return {
    playbook: all.map((playbook) => presentPlaybook(actor, playbook)),
    allowed_actions: allowedOf({ create: can(actor, "incident:manage") }),
  };
}
