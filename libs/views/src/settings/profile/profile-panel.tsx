import Stack from "@mui/material/Stack";
import { QueryState, Section } from "@ronda/ui";
import { useProfile } from "../endpoints";
import { PanelSkeleton } from "../panel-skeleton";
import { PhotoField } from "./photo-field";
import { ProfileForm } from "./profile-form";
import { useTexts } from "./texts";

export function ProfilePanel() {
  const t = useTexts();

  return (
    <QueryState query={useProfile()} skeleton={<PanelSkeleton />}>
      {({ profile }) => (
        <Section title={t("title")} description={t("description")} flush>
          <Stack spacing={2.5} useFlexGap sx={{ p: 2 }}>
            <PhotoField />
            <ProfileForm profile={profile} />
          </Stack>
        </Section>
      )}
    </QueryState>
  );
}
