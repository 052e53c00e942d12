import Button from "@mui/material/Button";
import type { ManagedCompany } from "@ronda/contract";
import { BADGE_LABELS, BADGE_LEVELS, type BadgeLevel } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  Fact,
  Facts,
  Form,
  FormSelect,
  FormSwitch,
  optionsOf,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useConfigure } from "../endpoints";
import { useTexts } from "./texts";

const FEATURES = ["incident_response", "scan"] as const;

type Values = { badge: BadgeLevel | "" } & ManagedCompany["features"];

const valuesOf = ({ company_rating, features }: ManagedCompany): Values => ({
  badge: company_rating.badge_level ?? "",
  ...features,
});

export function ConfigurationSection({ company }: { company: ManagedCompany }) {
  const t = useTexts();
  const language = useLanguage();
  const level = company.company_rating.badge_level;

  return (
    <Section title={t("configuration")}>
      {company.allowed_actions.includes("configure") ? (
        <ConfigurationForm company={company} />
      ) : (
        <Facts>
          <Fact label={t("badge")}>
            {level ? BADGE_LABELS[level][language] : t("noBadge")}
          </Fact>
          {FEATURES.map((feature) => (
            <Fact key={feature} label={t(feature)}>
              {t(company.features[feature] ? "on" : "off")}
            </Fact>
          ))}
        </Facts>
      )}
    </Section>
  );
}

function ConfigurationForm({ company }: { company: ManagedCompany }) {
  const t = useTexts();
  const language = useLanguage();
  const [configure] = useConfigure();
  const form = useForm({ values: valuesOf(company) });
  const { isDirty, isSubmitting } = form.formState;

  async function apply({ badge, ...features }: Values) {
    const { error } = await configure({
      params: { id: company._id },
      body: { company_rating: { badge_level: badge || null }, features },
    });
    if (!error) toast.success(t("applied"));
  }

  return (
    <Form form={form} spacing={1.5} onSubmit={form.handleSubmit(apply)}>
      <FormSelect
        name="badge"
        label={t("badge")}
        helperText={t("badgeHint")}
        emptyLabel={t("noBadge")}
        options={optionsOf(BADGE_LEVELS, BADGE_LABELS, language)}
      />
      {FEATURES.map((feature) => (
        <FormSwitch key={feature} name={feature} label={t(feature)} />
      ))}
      <Button
        type="submit"
        variant="outlined"
        disabled={!isDirty}
        loading={isSubmitting}
        sx={{ alignSelf: "end" }}
      >
        {t("apply")}
      </Button>
    </Form>
  );
}
