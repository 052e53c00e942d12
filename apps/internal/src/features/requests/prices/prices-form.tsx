import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import {
  contractResolver,
  isApiError,
  showFieldErrors,
} from "@ronda/api-client";
import { PricesInput } from "@ronda/contract";
import { ASSESSMENT_TYPES } from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Form, FormSwitch, LeaveGuard } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { useUpdatePrices } from "../endpoints";
import { ServicePrices } from "./service-prices";
import { useTexts } from "./texts";

const SERVICES = {
  display: "grid",
  gridTemplateColumns: { xs: "100%", md: "repeat(2, minmax(0, 1fr))" },
  gap: 2,
};

const FOOT = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  justifyContent: "space-between",
  gap: 2,
  p: 2,
};

export function PricesForm({ saved }: { saved: PricesInput }) {
  const t = useTexts();
  const [update] = useUpdatePrices();
  const [isStale, setStale] = useState(false);
  const isFirst = saved.revision === 0;
  const form = useForm<PricesInput>({
    defaultValues: { ...saved, is_published: saved.is_published || isFirst },
    resolver: contractResolver(PricesInput),
  });
  const { isSubmitting, isDirty } = form.formState;

  function load(prices: PricesInput) {
    form.reset(prices);
    setStale(false);
  }

  async function save(values: PricesInput) {
    const { revision } = isStale ? saved : values;
    const { data, error } = await update({ body: { ...values, revision } });
    if (data) {
      load(data.prices);
      toast.success(t("saved"));
    } else if (isApiError(error) && error.code === "stale") setStale(true);
    else showFieldErrors(form, error);
  }

  return (
    <Form form={form} onSubmit={form.handleSubmit(save)}>
      {isFirst && <Alert severity="info">{t("starting")}</Alert>}
      <Box sx={SERVICES}>
        {ASSESSMENT_TYPES.map((service) => (
          <ServicePrices key={service} service={service} />
        ))}
      </Box>
      {isStale && (
        <Alert
          severity="warning"
          action={
            <Button color="inherit" onClick={() => load(saved)}>
              {t("loadTheirs")}
            </Button>
          }
        >
          {t("changed")}
        </Alert>
      )}
      <Card sx={FOOT}>
        <FormSwitch
          name="is_published"
          label={t("publish")}
          helperText={t("publishHint")}
        />
        <Button
          type="submit"
          variant="contained"
          loading={isSubmitting}
          disabled={!isDirty && !isFirst}
        >
          {t("save")}
        </Button>
      </Card>
      <LeaveGuard when={isDirty} />
    </Form>
  );
}
