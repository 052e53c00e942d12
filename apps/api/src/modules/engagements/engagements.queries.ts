import type { Assignment, Engagement } from "@ronda/contract";
import {
  isAssessment,
  isStaff,
  percentOf,
  stageOf,
  usesCredit,
} from "@ronda/domain";
import { eq } from "drizzle-orm";
import { can, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import { notFound } from "../../platform/errors";
import { users } from "../accounts/accounts.table";
import { findCompany } from "../companies/company-records";
import { creditOf } from "../credit/credit.queries";
import { billingOf } from "../funds/funds.queries";
import { readInstallation } from "../installation/settings";
import { knownName } from "../members/members.queries";
import { programMembers as members } from "../members/members.table";
import { findProgram, type ProgramRecord } from "../programs/program-records";
import {
  allowedProgramActions,
  mayReadTexts,
  maySeeBudget,
  mayTakePart,
} from "../programs/programs.policy";
import { findTopUp } from "../top-ups/top-up-records";
import { needsNpwp } from "../top-ups/top-ups.policy";
import { needsSecondPerson } from "./complete-engagement";
import { membersOf, quoteOf } from "./engagement-records";
import { tallyFindings } from "./findings-tally";
import { hasPassed, totalOf } from "./quoting";

export async function engagementInFull(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<{ engagement: Engagement }> {
  const program = await findProgram(ctx, actor, id);
  if (!isAssessment(program.type)) throw notFound();
  const allowed = allowedProgramActions(actor, program);
  const showsCredit = usesCredit(program.type) && actor.role !== "guardian";
  return {
    engagement: {
      stage: stageOf(program),
      ended_at: program.endedAt?.toISOString() ?? null,
      ...(await priceOf(ctx, actor, id)),
      billing: allowed.includes("accept_quote")
        ? await buyerOf(ctx, actor, program)
        : null,
      credit: showsCredit ? await creditOf(ctx, program.companyId, id) : null,
      findings: await tallyFindings(ctx, program),
      team: await teamOf(ctx, actor, program),
      withholding_rate: percentOf(
        (await readInstallation(ctx)).withholdingRate,
      ),
      needs_second_person:
        allowed.includes("complete") &&
        (await needsSecondPerson(ctx, actor, await membersOf(ctx, id))),
    },
  };
}

async function priceOf(
  ctx: Context,
  actor: Actor,
  id: string,
): Promise<Pick<Engagement, "quote" | "is_quote_expired" | "invoice">> {
  const quote = await quoteOf(ctx, id);
  const is_quote_expired =
    !!quote && !quote.invoiceId && hasPassed(ctx, quote.validUntil);
  if (!quote || !maySeeBudget(actor))
    return { quote: null, is_quote_expired, invoice: null };
  const { amount, vatRate, validUntil, invoiceId } = quote;
  const total = totalOf(quote);
  const invoice = invoiceId ? await findTopUp(ctx, actor, invoiceId) : null;
  return {
    quote: {
      amount,
      vat_rate: percentOf(vatRate),
      vat: total - amount,
      total,
      note: mayReadTexts(actor) ? quote.note : "",
      valid_until: validUntil,
      sent_at: quote.sentAt.toISOString(),
      accepted_at: invoice?.createdAt.toISOString() ?? null,
    },
    is_quote_expired,
    invoice: invoice && {
      _id: invoice.id,
      number: invoice.number,
      status: invoice.status,
      unpaid: invoice.unpaid,
    },
  };
}

async function buyerOf(
  ctx: Context,
  actor: Actor,
  { companyId }: ProgramRecord,
) {
  const company = await findCompany(ctx, actor, companyId);
  return { ...(await billingOf(ctx, company)), needs_npwp: needsNpwp(company) };
}

async function teamOf(
  ctx: Context,
  actor: Actor,
  program: ProgramRecord,
): Promise<Assignment[]> {
  const rows = await ctx.db
    .select({
      _id: users.id,
      full_name: knownName,
      username: users.username,
      photo: users.photo,
      status: members.status,
      fee: members.fee,
    })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(eq(members.programId, program.id))
    .orderBy(members.createdAt, users.id);
  const seesTeam = actor.role !== "guardian" || mayTakePart(program);
  return rows.flatMap((row) => {
    if (isStaff(actor.role) || row._id === actor.id)
      return can(actor, "wallet:read") ? row : { ...row, fee: null };
    return seesTeam && row.status === "accepted" ? { ...row, fee: null } : [];
  });
}
