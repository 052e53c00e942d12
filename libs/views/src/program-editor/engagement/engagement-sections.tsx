import Stack from "@mui/material/Stack";
import { ENGAGEMENT_LIMITS } from "@ronda/domain";
import { FormTextField, Section } from "@ronda/ui";
import { useWatch } from "react-hook-form";
import type { EditorValues } from "../editor-values";
import { ScopeListField } from "../scope/scope-list-field";
import { RequirementFields } from "../sections/access-section";
import type { BasicsSectionProps } from "../sections/basics-section";
import { CompanyField } from "../sections/company-field";
import { ProseField } from "../sections/prose-field";
import { PlanSection } from "./plan-section";
import { ServiceField } from "./service-field";
import { useTexts } from "./texts";

export function EngagementSections({ isNew, asksCompany }: BasicsSectionProps) {
  const t = useTexts();
  const [type, company] = useWatch<EditorValues, ["type", "company"]>({
    name: ["type", "company"],
  });
  const isProfiling = type === "profile";

  return (
    <>
      <Section title={t("basics")}>
        <Stack spacing={2}>
          {asksCompany && <CompanyField />}
          {isNew && <ServiceField />}
          <FormTextField name="name" label={t("name")} autoComplete="off" />
          <FormTextField
            name="about"
            label={t("about")}
            helperText={t("aboutHint")}
            multiline
            maxRows={6}
          />
        </Stack>
      </Section>
      <Section title={t("targets")} description={t("targetsHint")}>
        <ScopeListField
          company={company?._id}
          mostScopes={ENGAGEMENT_LIMITS.targets}
        />
      </Section>
      <PlanSection />
      <Section title={t("rules")} description={t("rulesHint")}>
        <Stack spacing={2}>
          {!isProfiling && (
            <ProseField
              name="policy"
              label={t("policy")}
              hint={t("policyHint")}
            />
          )}
          <ProseField name="scope" hasTemplate={isProfiling} />
        </Stack>
      </Section>
      <Section title={t("team")} description={t("teamHint")}>
        <Stack spacing={2}>
          <RequirementFields />
        </Stack>
      </Section>
    </>
  );
}
