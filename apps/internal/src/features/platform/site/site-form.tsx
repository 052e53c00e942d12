import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Stack from "@mui/material/Stack";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { updateSite, type Site } from "@ronda/contract";
import { SITE_LINK_LABELS, SITE_LINKS } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  Form,
  FormTextField,
  LeaveGuard,
  PictureField,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useRemoveSiteLogo, useSetSiteLogo, useUpdateSite } from "../endpoints";
import { OfficeFields } from "./office-fields";
import { useTexts } from "./texts";

type Values = Omit<Site, "logo_url">;

const valuesOf = ({ name, offices, links }: Site): Values => ({
  name,
  offices,
  links: Object.fromEntries(SITE_LINKS.map((one) => [one, links[one] ?? ""])),
});

/** Only what was edited, so that a colleague's change is not undone. */
function edited(before: Values, { name, offices, links }: Values) {
  const isSame = JSON.stringify(offices) === JSON.stringify(before.offices);
  const changed = SITE_LINKS.filter((one) => links[one] !== before.links[one]);
  return {
    name: name === before.name ? undefined : name,
    offices: isSame ? undefined : offices,
    links: Object.fromEntries(changed.map((one) => [one, links[one]])),
  };
}

export function SiteForm({ site }: { site: Site }) {
  const t = useTexts();
  const language = useLanguage();
  const [update] = useUpdateSite();
  const [setLogo] = useSetSiteLogo();
  const [removeLogo] = useRemoveSiteLogo();
  const form = useForm<Values>({
    defaultValues: valuesOf(site),
    resolver: contractResolver(updateSite.body),
  });
  const { isSubmitting, isDirty, defaultValues } = form.formState;

  async function save(values: Values) {
    const body = edited(defaultValues as Values, values);
    const { data, error } = await update({ body });
    if (!data) return showFieldErrors(form, error);
    form.reset(valuesOf(data.site));
    toast.success(t("saved"));
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)} sx={{ maxWidth: 760 }}>
      <LeaveGuard when={isDirty} />
      <Section title={t("identity")} description={t("identityHint")}>
        <Stack spacing={2}>
          <FormTextField name="name" label={t("name")} sx={{ maxWidth: 420 }} />
          <PictureField
            kind="logo"
            label={t("logo")}
            name={site.name}
            src={site.logo_url}
            onPick={(file) => setLogo({ body: { file } }).unwrap()}
            onRemove={() => removeLogo().unwrap()}
          />
        </Stack>
      </Section>
      <Section title={t("links")} description={t("linksHint")}>
        <Box
          sx={{
            display: "grid",
            gridTemplateColumns: { sm: "1fr 1fr" },
            gap: 2,
          }}
        >
          {SITE_LINKS.map((link) => (
            <FormTextField
              key={link}
              name={`links.${link}`}
              type="url"
              label={SITE_LINK_LABELS[link][language]}
              placeholder="https://"
            />
          ))}
        </Box>
      </Section>
      <OfficeFields />
      <Button
        type="submit"
        variant="contained"
        loading={isSubmitting}
        disabled={!isDirty}
        sx={{ alignSelf: "end" }}
      >
        {t("save")}
      </Button>
    </Form>
  );
}
