import {
  ASSESSMENT_TYPES,
  ASSET_LIMITS,
  assetKey,
  ESTIMATE_LIMITS as LIMITS,
  type SizedTarget,
} from "@ronda/domain";
import { z } from "zod";
import { clearable, Email, Name, oneLine } from "./account-fields";
import { AssetName } from "./assets";
import { endpoint } from "./endpoint";
import { Day, plainText, saying } from "./fields";
import { Phone } from "./phone";
import { EstimateRecord, SizedTargetRecord } from "./prices";

function refuseRepeats(targets: SizedTarget[], context: z.RefinementCtx) {
  const keys = targets.map(assetKey);
  for (const [index, target] of targets.entries()) {
    if (!target.name || keys.indexOf(assetKey(target)) === index) continue;
    context.addIssue({
      code: "custom",
      path: [index, "name"],
      ...saying({
        en: "This target is listed twice.",
        id: "Target ini tercantum dua kali.",
      }),
    });
  }
}

const sizingWith = (name: z.ZodType<string, string | undefined>) => ({
  service: z.enum(ASSESSMENT_TYPES),
  targets: z
    .array(SizedTargetRecord.extend({ name }))
    .min(1)
    .max(LIMITS.targets, { abort: true })
    .superRefine(refuseRepeats),
  notes: plainText(2000).default(""),
});

export const VISITOR_CONTACT = {
  full_name: Name,
  company_name: Name,
  email: Email,
  phone: clearable(Phone).default(null),
};
export type VisitorContact = z.infer<z.ZodObject<typeof VISITOR_CONTACT>>;

export const VISITOR_HOURLY_LIMIT = 10;

export const SentRequest = z.object({
  reference: z.string(),
  estimate: EstimateRecord.nullable().describe(
    "Worked out by the server. Null while prices are not published.",
  ),
});
export type SentRequest = z.infer<typeof SentRequest>;

export const requestQuotation = endpoint({
  method: "POST",
  path: "/quotation/public/request/create",
  summary: "Ask staff for a quote, with no account. The sender gets no mail",
  access: "anyone",
  hourlyLimit: VISITOR_HOURLY_LIMIT,
  body: z.object({
    ...sizingWith(oneLine(ASSET_LIMITS.name).default("")),
    ...VISITOR_CONTACT,
  }),
  response: SentRequest,
});

export const requestProject = endpoint({
  method: "POST",
  path: "/quotation/company/request/create",
  summary: "Ask staff to set up a pentest, assessment or profiling program",
  access: { roles: ["company"], permission: "program:manage" },
  idempotent: true,
  hourlyLimit: 20,
  body: z
    .object({
      ...sizingWith(AssetName),
      start_date: clearable(Day).default(null).describe("In Jakarta."),
      end_date: clearable(Day).default(null),
    })
    .refine(
      ({ start_date: start, end_date: end }) => !start || !end || start <= end,
      {
        path: ["end_date"],
        ...saying({
          en: "It ends before it begins.",
          id: "Tanggal selesai mendahului tanggal mulai.",
        }),
      },
    ),
  response: SentRequest,
});
