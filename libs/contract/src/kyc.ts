import {
  ADMIN_ROLES,
  KYC_DOCUMENTS,
  KYC_STATUSES,
  type KycDocument,
  type Localized,
} from "@ronda/domain";
import { z } from "zod";
import { Name, Reason } from "./account-fields";
import { endpoint } from "./endpoint";
import { Id, IdParams, REQUIRED, saying, Timestamp } from "./fields";

export const MAX_KYC_BYTES = 10 * 1024 * 1024;
export const KYC_CONTENT_TYPES = [
  "image/jpeg",
  "image/png",
  "image/webp",
  "application/pdf",
];

const NUMBERS: Record<KycDocument, { shape: RegExp; problem: Localized }> = {
  ktp: {
    shape: /^\d{16}$/,
    problem: { en: "A NIK has 16 digits.", id: "NIK terdiri dari 16 angka." },
  },
  passport: {
    shape: /^[A-Z\d]{5,12}$/,
    problem: {
      en: "A passport number has 5 to 12 letters and digits.",
      id: "Nomor paspor terdiri dari 5 sampai 12 huruf dan angka.",
    },
  },
};

export const KycFields = z
  .object({
    document_type: z.enum(KYC_DOCUMENTS),
    legal_name: Name,
    number: z
      .string()
      .max(60)
      .toUpperCase()
      .overwrite((text) => text.replace(/[\s.\p{Dash}\p{Cf}]/gu, ""))
      .min(1),
  })
  .superRefine(({ document_type, number }, context) => {
    const { shape, problem } = NUMBERS[document_type];
    if (shape.test(number)) return;
    context.addIssue({ code: "custom", path: ["number"], ...saying(problem) });
  });

export const KycCheck = z.object({
  _id: Id,
  status: z.enum(KYC_STATUSES).exclude(["none"]),
  document_type: z.enum(KYC_DOCUMENTS),
  legal_name: z.string(),
  number_ending: z.string().describe("The last four characters."),
  reason: z.string().nullable().describe("Why it was refused."),
  submitted_at: Timestamp,
  decided_at: Timestamp.nullable(),
});
export type KycCheck = z.infer<typeof KycCheck>;

export const ownKyc = endpoint({
  method: "GET",
  path: "/user/guardian/kyc/detail",
  summary: "The caller's latest identity check",
  access: { roles: ["guardian"] },
  response: z.object({ kyc: KycCheck.nullable() }),
});

export const submitKyc = endpoint({
  method: "POST",
  path: "/user/guardian/kyc/create",
  summary: "Send an identity document, for the first time or after a refusal",
  access: { roles: ["guardian"] },
  encoding: "multipart",
  hourlyLimit: 20,
  body: KycFields.safeExtend({
    file: z.file().describe("JPEG, PNG, WebP or PDF, up to 10 MB."),
  }),
  response: z.object({ kyc: KycCheck }),
});

export const revealKyc = endpoint({
  method: "POST",
  path: "/user/internal/kyc/reveal/:id",
  summary: "The whole number, and a five-minute URL of the document. Audited",
  access: { roles: ADMIN_ROLES },
  params: IdParams,
  response: z.object({
    number: z.string(),
    also_verified: z
      .array(z.object({ _id: Id, full_name: z.string() }))
      .describe("Other guardians who were verified with this number."),
    document: z
      .object({ url: z.string(), content_type: z.string() })
      .nullable()
      .describe("Null once refused: the document is then destroyed."),
  }),
});

export const downloadKycDocument = endpoint({
  method: "GET",
  path: "/user/public/kyc/document/:id",
  summary: "An identity document's bytes, by signed URL",
  access: "anyone",
  params: IdParams,
  query: z.object({ signature: z.string().max(1024).default("") }),
  isDownload: true,
  response: z.unknown(),
});

export const decideKyc = endpoint({
  method: "POST",
  path: "/user/internal/kyc/status/:id",
  summary: "Approve a waiting check, or refuse it with a reason",
  access: { roles: ADMIN_ROLES },
  params: IdParams,
  body: z
    .object({
      status: z.enum(["approved", "refused"]),
      reason: Reason.optional(),
    })
    .refine(({ status, reason }) => status === "approved" || reason, {
      path: ["reason"],
      ...saying(REQUIRED),
    }),
  response: z.object({ kyc: KycCheck }),
});
