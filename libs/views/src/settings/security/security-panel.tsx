import { QueryState, Section } from "@ronda/ui";
import { useSecurity } from "../endpoints";
import { InPersonNotice } from "../in-person";
import { PanelSkeleton } from "../panel-skeleton";
import { SettingRow } from "../setting-row";
import { DevicesSection } from "./devices-section";
import { EmailRow } from "./email-row";
import { PasswordRow } from "./password-row";
import { useTexts } from "./texts";
import { TwoFactorSection } from "./two-factor-section";

export function SecurityPanel() {
  const t = useTexts();
  // Whoever comes here to look for a stranger's device must not get an old list.
  const query = useSecurity(undefined, { refetchOnMountOrArgChange: true });

  return (
    <QueryState query={query} skeleton={<PanelSkeleton />}>
      {(security) => (
        <>
          <InPersonNotice />
          <Section title={t("signIn")} flush>
            <EmailRow pending={security.pending_email} />
            <PasswordRow />
            {security.is_google_linked && (
              <SettingRow title="Google">{t("googleLinked")}</SettingRow>
            )}
          </Section>
          <TwoFactorSection {...security.two_factor} />
          <DevicesSection devices={security.device} />
        </>
      )}
    </QueryState>
  );
}
