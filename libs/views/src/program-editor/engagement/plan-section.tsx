import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { usesCredit } from "@ronda/domain";
import { DecimalField, FormTextField, Section } from "@ronda/ui";
import { useEffect } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { EditorValues } from "../editor-values";
import { MethodologyField } from "./methodology-field";
import { useTexts } from "./texts";
import { useBalance } from "./use-balance";

const USUAL_HOURS = 8;

export function PlanSection() {
  const t = useTexts();
  const { control } = useFormContext<EditorValues>();
  const [type, days, hours] = useWatch({
    control,
    name: ["type", "duration_in_days", "duration_in_hours"],
  });
  const count = useBalance();
  const showsCredit = usesCredit(type) && count !== undefined;
  useHoursFollowingDays();

  return (
    <Section title={t("plan")} description={t("planHint")}>
      <Stack spacing={2}>
        <MethodologyField />
        <Box
          sx={{
            display: "grid",
            gridTemplateColumns: { sm: "1fr 1fr" },
            gap: 2,
          }}
        >
          <FormTextField
            type="date"
            name="start_date"
            label={t("start_date")}
          />
          <FormTextField type="date" name="end_date" label={t("end_date")} />
          <DecimalField
            name="duration_in_days"
            label={t("duration_in_days")}
            helperText={
              showsCredit ? t("creditHint", { count }) : t("daysHint")
            }
          />
          <DecimalField
            name="duration_in_hours"
            label={t("duration_in_hours")}
            helperText={
              days && hours
                ? t("hoursADay", { count: Math.round(hours / days) })
                : undefined
            }
          />
        </Box>
      </Stack>
    </Section>
  );
}

/** The hours are a usual working day's for each day, until someone types others. */
function useHoursFollowingDays() {
  const { getValues, setValue, subscribe, getFieldState } =
    useFormContext<EditorValues>();

  useEffect(() => {
    const usualFor = (days: number | null) =>
      days ? days * USUAL_HOURS : null;
    let lastDays = getValues("duration_in_days");
    return subscribe({
      name: "duration_in_days",
      exact: true,
      formState: { values: true },
      callback({
        values: { duration_in_days: days, duration_in_hours: hours },
      }) {
        if (Object.is(days, lastDays)) return;
        const isUsual = hours === null || hours === usualFor(lastDays);
        lastDays = days;
        if (!isUsual) return;
        setValue("duration_in_hours", usualFor(days), {
          shouldDirty: true,
          shouldValidate: getFieldState("duration_in_hours").invalid,
        });
      },
    });
  }, [getValues, setValue, subscribe, getFieldState]);
}
