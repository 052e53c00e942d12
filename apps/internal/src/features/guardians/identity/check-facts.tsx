import type { KycCheck } from "@ronda/contract";
import { KYC_DOCUMENT_LABELS } from "@ronda/domain";
import { DateTime, useLanguage } from "@ronda/ui";
import { Details } from "../../../accounts/details";
import { useTexts } from "./texts";

interface CheckFactsProps {
  check: KycCheck;
  accountName: string;
  /** The whole number, once it has been asked for. */
  number?: string;
}

export function CheckFacts({ check, accountName, number }: CheckFactsProps) {
  const t = useTexts();
  const language = useLanguage();
  const { decided_at, reason } = check;

  return (
    <Details
      items={[
        [t("legalName"), check.legal_name],
        [t("accountName"), accountName],
        [t("document"), KYC_DOCUMENT_LABELS[check.document_type][language]],
        [t("number"), number ?? `•••• ${check.number_ending}`],
        [t("submitted"), <DateTime value={check.submitted_at} />],
        decided_at !== null && [t("decided"), <DateTime value={decided_at} />],
        reason !== null && [t("whyRefused"), reason],
      ]}
    />
  );
}
