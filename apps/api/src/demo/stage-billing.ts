import { chargeOn } from "@ronda/domain";
import { giveBonus } from "../modules/funds/give-bonus";
import { takeBack } from "../modules/funds/move-funds";
import { updateMoneySettings } from "../modules/installation/money-settings";
import { balanceOf } from "../modules/ledger/ledger.queries";
import { decideOrder } from "../modules/orders/decide-order";
import { findOrder } from "../modules/orders/orders.queries";
import { adjust, refund } from "../modules/orders/place-order";
import { recordRefundTransfer } from "../modules/orders/record-refund-transfer";
import { cancelTopUp, recordPayment } from "../modules/top-ups/close-top-up";
import { requestTopUp } from "../modules/top-ups/request-top-up";
import { companyIdOf } from "../platform/actor";
import type { Context } from "../platform/context";
import { COMPANIES } from "./people";
import type { Stage } from "./stage";
import { stageFinding, type Setting } from "./stage-finding";
import { JOINED_DAYS_AGO } from "./stage-people";
import { BRISK_STORY } from "./stories";

const VAT_PERCENT = 11;

export function buyerOf(owner: string) {
  const index = COMPANIES.findIndex(({ handle }) => handle === owner);
  const { name = "", city = "", province = "" } = COMPANIES[index] ?? {};
  return {
    legal_name: name,
    // All zeros but the end, so that it is nobody's.
    npwp: String(index + 2).padStart(16, "0"),
    address: `Jalan Contoh No. ${index + 2}\n${city}, ${province}`,
  };
}

function invoice(
  ctx: Context,
  stage: Stage,
  owner: string,
  amount: number,
  program: string | null = null,
) {
  return requestTopUp(ctx, stage.actor(owner), {
    amount,
    program,
    ...buyerOf(owner),
  });
}

/** Gives the order, which may be waiting for its second person. */
function receive(ctx: Context, stage: Stage, id: string, amount: number) {
  return recordPayment(ctx, stage.actor("finance"), id, {
    amount: amount + chargeOn(amount, VAT_PERCENT * 100),
    transfer_reference: `TRF${ctx.now().getTime().toString().slice(1, 11)}`,
  });
}

export async function topUp(
  ctx: Context,
  stage: Stage,
  owner: string,
  amount: number,
  program?: string,
) {
  await payInvoice(
    ctx,
    stage,
    await invoice(ctx, stage, owner, amount, program),
    amount,
  );
}

export async function payInvoice(
  ctx: Context,
  stage: Stage,
  invoiceId: string,
  amount: number,
) {
  const id = await receive(ctx, stage, invoiceId, amount);
  const second = stage.actor("superadmin");
  const { order } = await findOrder(ctx, second, id);
  if (order.status === "pending")
    await decideOrder(ctx, second, id, { status: "posted" });
}

export function stageBilling(
  stage: Stage,
  main: Setting,
  starved: Setting,
): void {
  stage.at(JOINED_DAYS_AGO - 0.2, (ctx) =>
    updateMoneySettings(ctx, stage.actor("superadmin"), {
      vat_rate: VAT_PERCENT,
      legal_name: "PT Ronda Demo Nusantara",
      npwp: "1".padStart(16, "0"),
      address: "Jalan Contoh No. 1\nJakarta Selatan, DKI Jakarta",
      transfer_instructions:
        "Bank Contoh, account 000-000-0001, in the name of PT Ronda Demo Nusantara.\nThis is a demo: transfer nothing.",
    }),
  );
  stageOrders(stage);
  stageBonus(stage, main);
  stageShortage(stage, starved);
}

function stageOrders(stage: Stage): void {
  const finance = () => stage.actor("finance");
  stage.at(45, (ctx) => topUp(ctx, stage, "company", 150_000_000));
  stage.at(25, async (ctx) =>
    cancelTopUp(
      ctx,
      stage.actor("company"),
      await invoice(ctx, stage, "company", 7_500_000),
    ),
  );
  stage.at(18, async (ctx) => {
    const id = await refund(ctx, finance(), {
      company: companyIdOf(stage.actor("company")),
      amount: 20_000_000,
      reason: "Unused funds of last year's budget, at the company's request.",
    });
    await recordRefundTransfer(ctx, finance(), id, "TRF5520031");
  });
  stage.at(9, async (ctx) => {
    const id = await adjust(ctx, finance(), {
      holder: stage.actor("guardian").id,
      direction: "credit",
      source: "platform",
      amount: 65_000_000,
      reason: "The bank's charge on a returned transfer.",
    });
    await decideOrder(ctx, stage.actor("admin"), id, {
      status: "declined",
      reason: "The charge was Rp 6.500.",
    });
  });
  stage.at(8.8, (ctx) =>
    adjust(ctx, finance(), {
      holder: stage.actor("guardian").id,
      direction: "credit",
      source: "platform",
      amount: 6500,
      reason: "The bank's charge on a returned transfer.",
    }),
  );
  stage.at(3, (ctx) => invoice(ctx, stage, "company", 20_000_000));
  stage.at(1.2, async (ctx) =>
    receive(
      ctx,
      stage,
      await invoice(ctx, stage, "company2", 80_000_000),
      80_000_000,
    ),
  );
}

function stageBonus(stage: Stage, setting: Setting): void {
  const finding = stageFinding(stage, {
    ...setting,
    reporter: "guardian",
    daysAgo: 22,
    story: BRISK_STORY,
  });
  stage.at(17, (ctx) =>
    giveBonus(ctx, stage.actor(setting.program.owner), finding.id, {
      amount: 1_500_000,
      note: "Thank you for the clear steps and the quick retest.",
    }),
  );
}

/** Its company empties the budget, so the next reward is owed and holds the program. */
function stageShortage(stage: Stage, setting: Setting): void {
  const { program, handle } = setting;
  const { owner, until = 0 } = program;
  stageFinding(stage, {
    ...setting,
    reporter: "guardian",
    daysAgo: until + 0.01,
    story: BRISK_STORY,
  });
  stage.at(until, async (ctx) => {
    const unused = await balanceOf(ctx, "budget", handle.id);
    await takeBack(ctx, stage.actor(owner), handle.id, unused);
  });
  stage.at(until - 6, (ctx) =>
    invoice(ctx, stage, owner, 24_000_000, handle.id),
  );
}
