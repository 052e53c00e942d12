import { contractResolver } from "@ronda/api-client";
import { reloadUser } from "@ronda/auth";
import {
  onboardExperience,
  type Profile,
  type RequestOf,
} from "@ronda/contract";
import {
  EXPERIENCE_LABELS,
  EXPERIENCE_LEVELS,
  SKILL_LABELS,
  SKILLS,
} from "@ronda/domain";
import {
  FormChips,
  FormSelect,
  FormTextField,
  optionsOf,
  Page,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { FlowForm, SubmitButton } from "../../sign-in/flow-form";
import { StepFrame } from "../step-frame";
import { useSaveExperience } from "./endpoints";
import { ProfileCard } from "./profile-card";
import { useTexts } from "./texts";

type Values = RequestOf<typeof onboardExperience>["body"];

export function GuardianExperiencePage() {
  const t = useTexts();
  return (
    <StepFrame step="experience">
      <Page title={t("experienceTitle")} subtitle={t("experienceText")}>
        <ProfileCard>{(saved) => <ExperienceForm saved={saved} />}</ProfileCard>
      </Page>
    </StepFrame>
  );
}

/** Saving makes the guest a guardian, whom the guard leads to the dashboard. */
function ExperienceForm({ saved }: { saved: Profile }) {
  const t = useTexts();
  const language = useLanguage();
  const [save] = useSaveExperience();
  const { experience, skills, website } = saved;
  const form = useForm<Values>({
    resolver: contractResolver(onboardExperience.body),
    defaultValues: {
      experience: experience ?? EXPERIENCE_LEVELS[0],
      skills,
      website,
    },
  });

  async function send(body: Values) {
    await save({ body }).unwrap();
    await reloadUser();
  }

  return (
    <FlowForm form={form} send={send}>
      <FormSelect
        name="experience"
        label={t("years")}
        options={optionsOf(EXPERIENCE_LEVELS, EXPERIENCE_LABELS, language)}
      />
      <FormChips
        name="skills"
        label={t("skills")}
        helperText={t("skillsHint")}
        options={optionsOf(SKILLS, SKILL_LABELS, language)}
      />
      <FormTextField
        name="website"
        type="url"
        label={t("website")}
        autoComplete="url"
      />
      <SubmitButton>{t("finish")}</SubmitButton>
    </FlowForm>
  );
}
