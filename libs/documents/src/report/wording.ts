import type { PentestReport, ReportFinding } from "@ronda/contract";
import {
  FINDING_STATUS_LABELS,
  REJECT_REASON_LABELS,
  RESOLUTION_LABELS,
  type Language,
  type Localized,
} from "@ronda/domain";
import { REPORT_TEXTS } from "./texts";

type Retest = ReportFinding["retests"][number];

export function coverTitleOf({ type, language }: PentestReport): string {
  return REPORT_TEXTS[type === "pva" ? "assessment" : "pentest"][language];
}

/** With how it ended, since `Resolved` alone would pass an accepted risk as fixed. */
export function statusOf(finding: ReportFinding, language: Language): string {
  const { status, resolution, reject_reason: reason } = finding;
  const ending =
    (status === "resolve" && resolution && RESOLUTION_LABELS[resolution]) ||
    (status === "reject" && reason && REJECT_REASON_LABELS[reason]);
  const label = FINDING_STATUS_LABELS[status][language];
  return ending ? `${label} (${ending[language]})` : label;
}

// prettier-ignore
const RETEST_RESULTS: Record<Retest["result"], Localized> = {
  confirm_fixed: { en: "Fix confirmed by retest", id: "Perbaikan terbukti lewat uji ulang" },
  not_fixed: { en: "Not fixed", id: "Belum diperbaiki" },
  accept_risk: { en: "Risk accepted, not fixed", id: "Risiko diterima, tidak diperbaiki" },
  reopen: { en: "Reopened", id: "Dibuka kembali" },
};

const OWN_WORD: Localized = {
  en: "Fixed according to the company, not retested",
  id: "Diperbaiki menurut perusahaan, tanpa uji ulang",
};

export function retestResultOf(retest: Retest, language: Language): string {
  const isOwnWord = retest.by_company && retest.result === "confirm_fixed";
  return (isOwnWord ? OWN_WORD : RETEST_RESULTS[retest.result])[language];
}

const DAY = new Intl.DateTimeFormat("en-CA", { timeZone: "Asia/Jakarta" });

/** `2026-09-05`, in Jakarta. */
export const isoDayOf = (time: string) => DAY.format(new Date(time));
