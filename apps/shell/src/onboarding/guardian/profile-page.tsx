import Stack from "@mui/material/Stack";
import { contractResolver } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import { onboardProfile, type Profile, type RequestOf } from "@ronda/contract";
import { FormTextField, Page } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { FullNameField } from "../../joining/full-name-field";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { StepFrame } from "../step-frame";
import { STEP_PATHS } from "../steps";
import { useSaveProfile } from "./endpoints";
import { ProfileCard } from "./profile-card";
import { useTexts } from "./texts";
import { UsernameField } from "./username-field";

type Values = RequestOf<typeof onboardProfile>["body"];

export function GuardianProfilePage() {
  const t = useTexts();
  return (
    <StepFrame step="profile">
      <Page title={t("profileTitle")} subtitle={t("profileText")}>
        <ProfileCard>{(saved) => <ProfileForm saved={saved} />}</ProfileCard>
      </Page>
    </StepFrame>
  );
}

function ProfileForm({ saved }: { saved: Profile }) {
  const t = useTexts();
  const navigate = useNavigate();
  const [save] = useSaveProfile();
  const { username, full_name, phone, city, bio } = saved;
  const form = useForm<Values>({
    resolver: contractResolver(onboardProfile.body),
    defaultValues: { username: username ?? "", full_name, phone, city, bio },
  });

  async function send(body: Values) {
    await save({ body }).unwrap();
    await reloadUser();
    await navigate(STEP_PATHS.experience);
  }

  return (
    <FlowForm form={form} send={send}>
      <UsernameField />
      <FullNameField />
      <Stack direction={{ xs: "column", sm: "row" }} spacing={2}>
        <FormTextField
          name="phone"
          type="tel"
          label={t("phone")}
          autoComplete="tel"
        />
        <FormTextField
          name="city"
          label={t("city")}
          autoComplete="address-level2"
        />
      </Stack>
      <FormTextField name="bio" label={t("bio")} multiline minRows={3} />
      <SubmitButton>{t("continue")}</SubmitButton>
    </FlowForm>
  );
}
