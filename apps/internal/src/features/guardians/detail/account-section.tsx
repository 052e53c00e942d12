import type { ManagedGuardian } from "@ronda/contract";
import { DateTime, Fact, Facts, NoValue, PlainText, Section } from "@ronda/ui";
import { useAccountColumns } from "../../../accounts/use-account-columns";
import { useTexts } from "./texts";

export function AccountSection({ guardian }: { guardian: ManagedGuardian }) {
  const t = useTexts();
  const { standing, twoFactor, lastSignIn } = useAccountColumns();
  const { email, created_at, referred_by } = guardian;

  return (
    <Section title={t("account")}>
      <Facts>
        <Fact label={t("email")}>
          <PlainText>{email}</PlainText>
        </Fact>
        {[standing, twoFactor, lastSignIn].map(({ id, header, cell }) => (
          <Fact key={id} label={header}>
            {cell(guardian)}
          </Fact>
        ))}
        <Fact label={t("joined")}>
          <DateTime value={created_at} format="date" />
        </Fact>
        <Fact label={t("referredBy")}>
          {referred_by ? `@${referred_by}` : <NoValue />}
        </Fact>
      </Facts>
    </Section>
  );
}
