import Box from "@mui/material/Box";
import { callApi, contractResolver } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { updateProfile, type Profile } from "@ronda/contract";
import type { Localized } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form, FormSelect, FormTextField, useLanguage } from "@ronda/ui";
import i18next from "i18next";
import { useForm } from "react-hook-form";
import { Refusal, showRefusalIn } from "../confirming";
import { showChangedAccount } from "../endpoints";
import { SaveButton } from "../save-button";
import { GuardianFields, UsernameField } from "./guardian-fields";
import { LANGUAGE_OPTIONS } from "./language-options";
import { changesOf, valuesOf, type ProfileValues } from "./profile-values";
import { useTexts } from "./texts";

/** Not among the texts, since saving can change the language that it is said in. */
const SAVED: Localized = { en: "Profile saved.", id: "Profil disimpan." };

export function ProfileForm({ profile }: { profile: Profile }) {
  const t = useTexts();
  const shownLanguage = useLanguage();
  const { _id: id, role } = useUser();
  const isGuardian = role === "guardian";
  const form = useForm<ProfileValues>({
    resolver: contractResolver(updateProfile.body),
    // The top bar's switch changes the language while this form is open.
    values: valuesOf(profile),
    resetOptions: { keepDirtyValues: true },
  });

  async function save(values: ProfileValues) {
    const body = changesOf(values, form.formState.defaultValues);
    const saved = await callApi(updateProfile, { params: { id }, body });
    form.reset(valuesOf(saved.profile), { keepDirtyValues: false });
    await showChangedAccount();
    if (body.language) await i18next.changeLanguage(body.language);
    toast.success(SAVED[body.language ?? shownLanguage]);
  }

  return (
    <Form
      form={form}
      onSubmit={form.handleSubmit((values) =>
        save(values).catch(showRefusalIn(form)),
      )}
    >
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: {
            xs: "minmax(0, 1fr)",
            sm: "repeat(2, minmax(0, 1fr))",
          },
          gap: 2,
        }}
      >
        <FormTextField
          name="full_name"
          label={t("fullName")}
          autoComplete="name"
        />
        {isGuardian ? (
          <UsernameField />
        ) : (
          <FormTextField
            name="job_title"
            label={t("jobTitle")}
            autoComplete="organization-title"
          />
        )}
        <FormTextField
          name="phone"
          type="tel"
          label={t("phone")}
          helperText={t("phoneHint")}
          autoComplete="tel"
        />
        <FormSelect
          name="language"
          label={t("language")}
          helperText={t("languageHint")}
          options={LANGUAGE_OPTIONS}
        />
        {isGuardian && <GuardianFields />}
      </Box>
      <Refusal />
      <SaveButton />
    </Form>
  );
}
