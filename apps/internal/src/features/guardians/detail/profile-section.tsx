import Typography from "@mui/material/Typography";
import type { ManagedGuardian } from "@ronda/contract";
import { EXPERIENCE_LABELS, SKILL_LABELS } from "@ronda/domain";
import { PlainText, Section, useLanguage } from "@ronda/ui";
import { Details } from "../../../accounts/details";
import { useTexts } from "./texts";

export function ProfileSection({
  profile,
}: {
  profile: NonNullable<ManagedGuardian["profile"]>;
}) {
  const t = useTexts();
  const language = useLanguage();
  const { bio, experience, skills } = profile;

  return (
    <Section title={t("profile")}>
      {bio && (
        <Typography sx={{ mb: 2 }}>
          <PlainText>{bio}</PlainText>
        </Typography>
      )}
      <Details
        items={[
          [
            t("experience"),
            experience && EXPERIENCE_LABELS[experience][language],
          ],
          [
            t("skills"),
            skills.map((one) => SKILL_LABELS[one][language]).join(", "),
          ],
          [t("city"), profile.city],
          [t("phone"), profile.phone],
          [t("website"), profile.website],
        ]}
      />
    </Section>
  );
}
