import type { Funds, InvoiceParty, ProgramBudget } from "@ronda/contract";
import {
  costOf,
  isStaff,
  percentOf,
  sum,
  UNDECIDED_STATUSES,
} from "@ronda/domain";
import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import { allowedOf, type Actor } from "../../platform/actor";
import type { Context } from "../../platform/context";
import type { CompanyRow } from "../accounts/accounts.table";
import { findCompany } from "../companies/company-records";
import { sharedWith } from "../findings/findings.policy";
import { findings } from "../findings/findings.table";
import { rewardOf, withTerms, WORTH_COLUMNS } from "../findings/worth";
import { sellerOf } from "../installation/money-settings";
import { readInstallation } from "../installation/settings";
import {
  arrearsOf,
  balanceOf,
  NO_FUNDS,
  programFunds,
} from "../ledger/ledger.queries";
import { scopesOf, selectPrograms } from "../programs/program-records";
import { movesFunds, takesFunds } from "../programs/programs.policy";
import { fundingOf } from "../programs/programs.presenter";
import { programs, programVersions } from "../programs/programs.table";
import { needsNpwp } from "../top-ups/top-ups.policy";
import { topUps } from "../top-ups/top-ups.table";

export async function fundsOf(
  ctx: Context,
  actor: Actor,
  companyId: string,
): Promise<{ funds: Funds }> {
  const company = await findCompany(ctx, actor, companyId);
  const settings = await readInstallation(ctx);
  const budgets = await budgetsIn(ctx, actor, companyId, settings.feeRate);
  const total = (of: (budget: ProgramBudget) => number) => sum(budgets.map(of));
  const available = await balanceOf(ctx, "funds", companyId);
  const owed = total((one) => one.owed);
  return {
    funds: {
      company: { _id: companyId, name: company.name },
      available,
      allocated: total((one) => one.allocated),
      expected: total((one) => one.expected),
      owed,
      shortfall: total((one) => one.shortfall),
      paid: total((one) => one.paid),
      fees: total((one) => one.fees),
      programs: budgets,
      fee_rate: percentOf(settings.feeRate),
      vat_rate: percentOf(settings.vatRate),
      billing: await billingOf(ctx, company),
      needs_npwp: needsNpwp(company),
      is_billing_ready: !!sellerOf(settings),
      allowed_actions: allowedOf({
        top_up: movesFunds(actor),
        refund: isStaff(actor.role) && available > 0 && !owed,
        adjust: isStaff(actor.role),
      }),
    },
  };
}

async function budgetsIn(
  ctx: Context,
  actor: Actor,
  companyId: string,
  feeRate: number,
): Promise<ProgramBudget[]> {
  const isItsBounty = and(
    eq(programs.companyId, companyId),
    eq(programs.type, "bbp"),
  );
  const bounties = await selectPrograms(ctx, actor, isItsBounty).orderBy(
    programVersions.name,
    programs.id,
  );
  const ids = bounties.map(({ id }) => id);
  const allFunds = await programFunds(ctx, ids);
  const arrears = await arrearsOf(ctx, ids);
  const scopes = await scopesOf(
    ctx,
    bounties.map(({ versionId }) => versionId),
  );
  // Only those shared: the figure must not tell of a finding still with staff.
  const undecided = await withTerms(
    ctx.db
      .select({ programId: findings.programId, ...WORTH_COLUMNS })
      .from(findings)
      .$dynamic(),
  ).where(
    and(
      sharedWith(companyId),
      inArray(findings.status, UNDECIDED_STATUSES),
      isNotNull(findings.reporterId),
    ),
  );

  return bounties.map((program) => {
    const isIts = ({ programId }: { programId: string }) =>
      programId === program.id;
    const funds = allFunds.get(program.id) ?? NO_FUNDS;
    const { available, owed, paid, fees } = funds;
    const toPay = sum(arrears.filter(isIts).map(({ cost }) => cost));
    const itsScopes = scopes.filter(
      ({ versionId }) => versionId === program.versionId,
    );
    return {
      _id: program.id,
      name: program.name,
      status: program.status,
      funding: fundingOf(program, itsScopes, funds, feeRate),
      allocated: available,
      expected: sum(
        undecided
          .filter(isIts)
          .map((finding) => costOf(rewardOf(finding), feeRate)),
      ),
      owed,
      shortfall: Math.max(toPay - available, 0),
      paid,
      fees,
      allowed_actions: allowedOf({
        allocate: movesFunds(actor) && takesFunds(program, owed),
        take_back: movesFunds(actor) && available > 0 && !owed,
      }),
    };
  });
}

export async function billingOf(
  ctx: Context,
  company: CompanyRow,
): Promise<InvoiceParty> {
  const [last] = await ctx.db
    .select({ buyer: topUps.buyer })
    .from(topUps)
    .where(eq(topUps.companyId, company.id))
    .orderBy(desc(topUps.sequence))
    .limit(1);
  const { name, address, city, province, postalCode } = company;
  const place = [address, city, province, postalCode]
    .filter(Boolean)
    .join(", ");
  return last?.buyer ?? { legal_name: name, npwp: null, address: place };
}
