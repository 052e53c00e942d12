import type { KycCheck } from "@ronda/contract";
import { KYC_DOCUMENT_LABELS } from "@ronda/domain";
import { DateTime, Fact, Facts, PlainText, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

export function IdentityFacts({ kyc }: { kyc: KycCheck }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Facts>
      <Fact label={t("documentType")}>
        {KYC_DOCUMENT_LABELS[kyc.document_type][language]}
      </Fact>
      <Fact label={t("legalName")}>
        <PlainText>{kyc.legal_name}</PlainText>
      </Fact>
      <Fact label={t(`${kyc.document_type}Number`)}>
        •••• {kyc.number_ending}
      </Fact>
      <Fact label={t("sentAt")}>
        <DateTime value={kyc.submitted_at} />
      </Fact>
      {kyc.decided_at && (
        <Fact label={t("approvedAt")}>
          <DateTime value={kyc.decided_at} />
        </Fact>
      )}
    </Facts>
  );
}
