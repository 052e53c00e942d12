import type { ManagedCompany } from "@ronda/contract";
import { DateTime, Fact, Facts, Section, useFormatNumber } from "@ronda/ui";
import { useAccountColumns } from "../../../accounts/use-account-columns";
import { useTexts } from "./texts";

export function AccountSection({ company }: { company: ManagedCompany }) {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const { standing } = useAccountColumns();

  return (
    <Section title={t("account")}>
      <Facts>
        <Fact label={standing.header}>{standing.cell(company)}</Fact>
        <Fact label={t("members")}>{formatNumber(company.member_count)}</Fact>
        <Fact label={t("programs")}>{formatNumber(company.program_count)}</Fact>
        <Fact label={t("twoFactor")}>
          {t(company.is_two_factor_required ? "required" : "optional")}
        </Fact>
        <Fact label={t("joined")}>
          <DateTime value={company.created_at} format="date" />
        </Fact>
      </Facts>
    </Section>
  );
}
