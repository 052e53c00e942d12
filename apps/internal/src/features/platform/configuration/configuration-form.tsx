import Button from "@mui/material/Button";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { updatePlatformSettings, type PlatformSettings } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Form } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useUpdateSettings } from "../../../installation/endpoints";
import { ConfigurationFields } from "./configuration-fields";
import { useTexts } from "./texts";

export function ConfigurationForm(props: { settings: PlatformSettings }) {
  const t = useTexts();
  const [update] = useUpdateSettings();
  const form = useForm<PlatformSettings>({
    values: props.settings,
    resetOptions: { keepDirtyValues: true },
    resolver: contractResolver(updatePlatformSettings.body),
  });
  const { isSubmitting, dirtyFields } = form.formState;

  async function save(values: PlatformSettings) {
    // Only what was edited, so that a colleague's change is not undone.
    const body = Object.fromEntries(
      Object.entries(values).filter(([name]) => name in dirtyFields),
    );
    const { data, error } = await update({ body });
    if (!data) return showFieldErrors(form, error);
    form.reset(data.setting, { keepDirtyValues: false });
    toast.success(t("saved"));
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)}>
      <ConfigurationFields />
      <Button
        type="submit"
        variant="contained"
        loading={isSubmitting}
        disabled={Object.keys(dirtyFields).length === 0}
        sx={{ alignSelf: "end" }}
      >
        {t("save")}
      </Button>
    </Form>
  );
}
