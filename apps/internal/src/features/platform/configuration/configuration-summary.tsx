import type { PlatformSettings } from "@ronda/contract";
import { Section, useFormatNumber } from "@ronda/ui";
import { Details } from "../../../accounts/details";
import { useTexts } from "./texts";

const SWITCHES = [
  "is_company_sign_up_open",
  "is_guardian_sign_up_open",
  "is_staff_two_factor_required",
] as const;

export function ConfigurationSummary(props: { settings: PlatformSettings }) {
  const { settings } = props;
  const t = useTexts();
  const formatNumber = useFormatNumber();

  return (
    <Section title={t("configuration")} description={t("readOnly")}>
      <Details
        items={[
          ...SWITCHES.map((name): [string, string] => [
            t(name),
            t(settings[name] ? "yes" : "no"),
          ]),
          [t("referral_points"), formatNumber(settings.referral_points)],
          [t("support_email"), settings.support_email],
        ]}
      />
    </Section>
  );
}
