import {
  ADMIN_ROLES,
  ASSESSMENT_TYPES,
  ASSET_TYPES,
  ENGAGEMENT_LIMITS,
  ESTIMATE_LIMITS as LIMITS,
  TARGET_SIZES,
} from "@ronda/domain";
import { z } from "zod";
import { endpoint } from "./endpoint";
import { Rupiah } from "./fields";

const Days = z.int().min(1).max(LIMITS.daysATarget);
const BySize = z.object({ small: Days, medium: Days, large: Days });

const Rates = z.object({
  day_rate: Rupiah.min(1).max(LIMITS.dayRate).describe("Before PPN."),
  minimum_days: z.int().min(1).max(ENGAGEMENT_LIMITS.days),
});

const Testing = Rates.extend({
  days: z.object({
    web: BySize,
    api: BySize,
    mobile: BySize,
    network: BySize,
    other: BySize,
  }),
});

const Table = z.object({
  cpp: Testing,
  pva: Testing,
  ppp: Testing,
  profile: Rates.extend({ days: z.object({ organisation: BySize }) }),
});

const VatRate = z.number().describe("The platform's PPN, in percent.");

export const SizedTargetRecord = z.object({
  name: z.string().describe("Empty if a visitor gave none."),
  asset_type: z.enum(ASSET_TYPES),
  size: z.enum(TARGET_SIZES),
});

export const EstimateRecord = z.object({
  service: z.enum(ASSESSMENT_TYPES),
  lines: z.array(SizedTargetRecord.extend({ days: z.int() })),
  added_days: z.int().describe("To reach the service's minimum."),
  days: z.int(),
  day_rate: Rupiah,
  amount: Rupiah.describe("Before PPN."),
  vat_rate: VatRate,
  vat: Rupiah,
  total: Rupiah,
});

export const PublishedPrices = z.object({
  table: Table,
  vat_rate: VatRate,
  issuer: z.string().nullable().describe("The operator's legal name."),
});
export type PublishedPrices = z.infer<typeof PublishedPrices>;

export const PricesInput = z.object({
  table: Table,
  is_published: z.boolean(),
  revision: z
    .int()
    .describe(
      "0 until the table is first saved. Send the one that was read. If it has moved on: 409 stale.",
    ),
});
export type PricesInput = z.infer<typeof PricesInput>;

const OfficePrices = z.object({
  prices: PricesInput.extend({ vat_rate: VatRate }),
});

export const publicPrices = endpoint({
  method: "GET",
  path: "/quotation/public/price/detail",
  summary: "The price table, or null while it is not published",
  access: "anyone",
  response: z.object({ prices: PublishedPrices.nullable() }),
});

export const priceDetail = endpoint({
  method: "GET",
  path: "/quotation/internal/price/detail",
  summary: "The price table, published or not",
  access: { roles: ADMIN_ROLES },
  response: OfficePrices,
});

export const updatePrices = endpoint({
  method: "PUT",
  path: "/quotation/internal/price/update",
  summary: "Replace the price table. Requests keep their estimates",
  access: { roles: ADMIN_ROLES },
  body: PricesInput,
  response: OfficePrices,
});
