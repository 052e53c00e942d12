import type { PricesInput } from "@ronda/contract";
import {
  ASSESSMENT_TYPES,
  formatRupiah,
  PROGRAM_TYPE_LABELS,
  TARGET_KIND_LABELS,
  TARGET_SIZES,
  type Localized,
  type PriceTable,
  type TargetKind,
} from "@ronda/domain";
import type { Actor } from "../../platform/actor";
import { audit } from "../../platform/audit";
import { describeChange } from "../../platform/audit-changes";
import type { Context } from "../../platform/context";
import { single } from "../../platform/database/db";
import { stale } from "../../platform/errors";
import { PLATFORM } from "../ledger/accounts";
import { prices } from "./prices.table";

const PUBLISHED = { en: "Public estimates", id: "Estimasi publik" };
const DAY_RATE = { en: "Day rate", id: "Tarif per hari" };
const MINIMUM = { en: "Minimum days", id: "Hari minimum" };

export function savePrices(ctx: Context, actor: Actor, given: PricesInput) {
  return ctx.db.transaction(async () => {
    const before = single(await ctx.db.select().from(prices).for("update"));
    if (before.revision !== given.revision) throw stale();
    await ctx.db.update(prices).set({
      services: given.table,
      isPublished: given.is_published,
      revision: before.revision + 1,
    });

    const known = new Set(
      rowsOf(before.services).map((row) => JSON.stringify(row)),
    );
    await audit(ctx, actor, {
      action: "platform.prices_changed",
      subjectId: PLATFORM,
      details: {
        changes: [
          describeChange(PUBLISHED, given.is_published),
          ...rowsOf(given.table).filter(
            (row) => !known.has(JSON.stringify(row)),
          ),
        ],
      },
    });
  });
}

/** The table as the audit log shows it. */
function rowsOf(table: PriceTable) {
  return ASSESSMENT_TYPES.flatMap((service) => {
    const { day_rate, minimum_days, days } = table[service];
    const name = PROGRAM_TYPE_LABELS[service];
    const row = ({ en, id }: Localized, value: string | number) =>
      describeChange(
        { en: `${name.en}: ${en}`, id: `${name.id}: ${id}` },
        value,
      );
    return [
      row(DAY_RATE, formatRupiah(day_rate)),
      row(MINIMUM, minimum_days),
      ...Object.entries(days).map(([kind, bySize]) =>
        row(
          TARGET_KIND_LABELS[kind as TargetKind],
          TARGET_SIZES.map((size) => bySize[size]).join(" / "),
        ),
      ),
    ];
  });
}
