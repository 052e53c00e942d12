import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import { useUser } from "@ronda/auth";
import { MAX_REFERRAL_POINTS } from "@ronda/contract";
import { settingsPath } from "@ronda/domain";
import { DecimalField, FormSwitch, FormTextField, Section } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

const SIGN_UPS = [
  "is_company_sign_up_open",
  "is_guardian_sign_up_open",
] as const;
const FIELD = { maxWidth: 420 };

export function ConfigurationFields() {
  const t = useTexts();
  const { has_two_factor } = useUser();

  return (
    <>
      <Section title={t("joining")}>
        <Stack spacing={2}>
          {SIGN_UPS.map((name) => (
            <FormSwitch
              key={name}
              name={name}
              label={t(name)}
              helperText={t(`${name}.hint`)}
            />
          ))}
          <DecimalField
            name="referral_points"
            label={t("referral_points")}
            helperText={t("referral_points.hint", { max: MAX_REFERRAL_POINTS })}
            min={0}
            max={MAX_REFERRAL_POINTS}
            sx={FIELD}
          />
        </Stack>
      </Section>
      <Section title={t("security")}>
        <Stack spacing={2}>
          <FormSwitch
            name="is_staff_two_factor_required"
            label={t("is_staff_two_factor_required")}
            disabled={!has_two_factor}
            helperText={
              has_two_factor ? (
                t("is_staff_two_factor_required.hint")
              ) : (
                <Link
                  component={RouterLink}
                  to={settingsPath("internal", "security")}
                >
                  {t("ownFirst")}
                </Link>
              )
            }
          />
          <FormTextField
            name="support_email"
            type="email"
            label={t("support_email")}
            helperText={t("support_email.hint")}
            sx={FIELD}
          />
        </Stack>
      </Section>
    </>
  );
}
