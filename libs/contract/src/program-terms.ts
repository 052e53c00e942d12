import {
  ASSET_LIMITS,
  ASSET_TYPES,
  assetKey,
  attachmentsOf,
  DEFAULT_TARGETS,
  EMPTY_RICH_TEXT,
  isBlank,
  MAX_BASE_PRICE,
  MAX_SCOPES,
  plainTextOf,
  SCORE_RANGES,
  SEVERITY_BANDS,
  TRIAGERS,
  type Localized,
  type ProgramType,
} from "@ronda/domain";
import { z } from "zod";
import { Name } from "./account-fields";
import { AssetName } from "./assets";
import { plainText, REQUIRED, Rupiah, saying } from "./fields";
import { RichTextDocument, RichTextInput } from "./rich-text";

const MAX_POLICY_LENGTH = 100_000;
/** Of all the terms as JSON. Every visitor of a public program is sent them. */
const MAX_TERMS_LENGTH = 2_000_000;
const FLOORS = SEVERITY_BANDS.map((band) => SCORE_RANGES[band].min);

const Price = Rupiah.min(0).max(MAX_BASE_PRICE);
const days = (most: number) => z.int().min(1).max(most);

export const Targets = z.object({
  first_response_days: days(30).describe("Business days."),
  triage_days: days(60).describe("Business days."),
  fix_days: z.object({
    critical: days(730),
    high: days(730),
    medium: days(730),
    low: days(730),
  }),
});

export const Exclusion = z.object({
  name: z.string(),
  asset_type: z.enum(ASSET_TYPES),
  instruction: z.string(),
});
export type Exclusion = z.infer<typeof Exclusion>;

export const ScopeTerms = Exclusion.extend({
  base_price: Rupiah.nullable().describe("Null: the program's applies."),
  is_bounty_eligible: z.boolean(),
  min_cvss_score: z.number(),
  max_severity: z.enum(SEVERITY_BANDS).nullable(),
});
export type ScopeTerms = z.infer<typeof ScopeTerms>;

/** All that a version fixes. What is read can be sent back as it is. */
export const ProgramTerms = z
  .object({
    name: z.string(),
    about: z.string(),
    policy: RichTextDocument,
    scope: RichTextDocument.describe("Notes on the scope."),
    base_price: Rupiah,
    scopes: z.array(ScopeTerms),
    exclusions: z.array(Exclusion),
    is_private: z.boolean(),
    triage_by: z.enum(TRIAGERS),
    response_targets: Targets,
    requires_kyc: z.boolean(),
    confidentiality: RichTextDocument.nullable(),
    accepts_anonymous: z.boolean(),
  })
  .meta({ id: "ProgramTerms" });
export type ProgramTerms = z.infer<typeof ProgramTerms>;

export const TERM_NAMES = ProgramTerms.keyof().options;
export type TermName = keyof ProgramTerms;

export const ExclusionInput = z.object({
  name: AssetName,
  asset_type: z.enum(ASSET_TYPES),
  instruction: plainText(ASSET_LIMITS.description).default(""),
});

export const ScopeInput = ExclusionInput.extend({
  base_price: Price.nullable().default(null),
  is_bounty_eligible: z.boolean().default(true),
  min_cvss_score: z.literal(FLOORS).default(SCORE_RANGES.low.min),
  max_severity: z.enum(SEVERITY_BANDS).nullable().default(null),
}).refine(
  (scope) =>
    !scope.max_severity ||
    SCORE_RANGES[scope.max_severity].max >= scope.min_cvss_score,
  {
    path: ["max_severity"],
    ...saying({
      en: "The highest severity lies under the lowest one that is paid.",
      id: "Tingkat keparahan tertinggi berada di bawah tingkat terendah yang dibayar.",
    }),
  },
);

/** Visitors read it too, and they can fetch no file. */
const Prose = RichTextInput.refine(
  (document) => !attachmentsOf(document).length,
  saying({
    en: "A program's texts cannot hold files. Link to them instead.",
    id: "Teks program tidak dapat memuat berkas. Gunakan tautan.",
  }),
).refine(
  (document) => plainTextOf(document).length <= MAX_POLICY_LENGTH,
  saying({
    en: `At most ${MAX_POLICY_LENGTH.toLocaleString("en")} characters.`,
    id: `Maksimal ${MAX_POLICY_LENGTH.toLocaleString("id")} karakter.`,
  }),
);

export const TermsFields = z.object({
  name: Name,
  about: plainText(1000).default(""),
  policy: Prose.default(EMPTY_RICH_TEXT),
  scope: Prose.default(EMPTY_RICH_TEXT),
  base_price: Price.default(0),
  scopes: z.array(ScopeInput).max(MAX_SCOPES).default([]),
  exclusions: z.array(ExclusionInput).max(MAX_SCOPES).default([]),
  is_private: z.boolean().default(false),
  triage_by: z.enum(TRIAGERS).default("staff"),
  response_targets: Targets.default(DEFAULT_TARGETS),
  requires_kyc: z.boolean().default(false).describe("Only if private."),
  confidentiality: Prose.nullable().default(null).describe("Only if private."),
  accepts_anonymous: z
    .boolean()
    .default(false)
    .describe("Only for a public disclosure program."),
});

export interface TermsProblem {
  path: (string | number)[];
  text: Localized;
}

/** What not even a draft may hold. */
export function contradictionsIn(
  type: ProgramType,
  terms: ProgramTerms,
): TermsProblem[] {
  const { is_private, confidentiality } = terms;
  const isOpenToAll = type === "vdp" && !is_private;
  return [
    ...repeatsIn(terms),
    ...problemsWhere([
      [
        "scopes",
        JSON.stringify(terms).length > MAX_TERMS_LENGTH,
        TEXTS.tooLong,
      ],
      ["requires_kyc", !is_private && terms.requires_kyc, TEXTS.onlyPrivate],
      ["confidentiality", !is_private && !!confidentiality, TEXTS.onlyPrivate],
      [
        "confidentiality",
        !!confidentiality && isBlank(confidentiality),
        REQUIRED,
      ],
      [
        "accepts_anonymous",
        !isOpenToAll && terms.accepts_anonymous,
        TEXTS.onlyDisclosure,
      ],
    ]),
  ];
}

/** What a draft may lack, and a program that is reviewed or published may not. */
export function missingToPublish(
  type: ProgramType,
  terms: ProgramTerms,
): TermsProblem[] {
  return problemsWhere([
    ["policy", type !== "profile" && isBlank(terms.policy), REQUIRED],
    ["scopes", !terms.scopes.length, TEXTS.noScope],
    ["base_price", type === "bbp" && !terms.base_price, TEXTS.noPrice],
  ]);
}

function problemsWhere(rules: [TermName, boolean, Localized][]) {
  return rules.flatMap(([name, applies, text]) =>
    applies ? { path: [name], text } : [],
  );
}

function repeatsIn(terms: ProgramTerms): TermsProblem[] {
  const seen = new Set<string>();
  return (["scopes", "exclusions"] as const).flatMap((list) =>
    terms[list].flatMap((asset, index) => {
      const isRepeat = seen.has(assetKey(asset));
      seen.add(assetKey(asset));
      return isRepeat ? { path: [list, index, "name"], text: TEXTS.twice } : [];
    }),
  );
}

const TEXTS = {
  onlyPrivate: {
    en: "Only a private program can require this.",
    id: "Hanya program privat yang dapat mewajibkan ini.",
  },
  onlyDisclosure: {
    en: "Only a public disclosure program takes reports without an account.",
    id: "Hanya program pengungkapan publik yang menerima laporan tanpa akun.",
  },
  tooLong: {
    en: "The terms are longer than 2 MB in all. Shorten the instructions, or list fewer assets.",
    id: "Panjang ketentuan melebihi 2 MB. Persingkat petunjuknya, atau kurangi jumlah aset.",
  },
  twice: {
    en: "This asset is listed twice.",
    id: "Aset ini tercantum dua kali.",
  },
  noScope: {
    en: "Put at least one asset in scope.",
    id: "Masukkan setidaknya satu aset ke dalam cakupan.",
  },
  noPrice: {
    en: "A bounty program needs a base price.",
    id: "Program bounty memerlukan harga dasar.",
  },
};
