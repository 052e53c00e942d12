import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import type { KeyboardEvent, SubmitEvent } from "react";
import { FormProvider } from "react-hook-form";
import { LeaveGuard } from "./leave-guard";
import { ReportActions } from "./report-actions";
import { ReportFields } from "./report-fields";
import { RewardCard } from "./reward-card";
import { useReportForm, type ReportFormProps } from "./use-report-form";

/** A report cannot be edited once it is sent, so Enter in a field never sends it. */
function ignoreEnter(event: KeyboardEvent<HTMLFormElement>) {
  const { key, target, currentTarget } = event;
  const inField =
    target instanceof HTMLInputElement && target.form === currentTarget;
  if (key === "Enter" && inField) event.preventDefault();
}

export function ReportForm(props: ReportFormProps) {
  const { program, draftId } = props;
  const { form, send, sending } = useReportForm(props);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const button = event.nativeEvent.submitter;
    void send(button?.getAttribute("value") === "draft" ? "draft" : "submit");
  }

  return (
    <FormProvider {...form}>
      <Box
        component="form"
        noValidate
        onSubmit={submit}
        onKeyDown={ignoreEnter}
        sx={{
          display: "grid",
          gridTemplateColumns: {
            xs: "minmax(0, 1fr)",
            lg: "minmax(0, 1fr) 320px",
          },
          alignItems: "start",
          gap: { xs: 2, lg: 3 },
        }}
      >
        <Stack spacing={2}>
          <ReportFields program={program} />
        </Stack>
        <Stack spacing={2} sx={{ position: { lg: "sticky" }, top: 80 }}>
          <RewardCard program={program} />
          <ReportActions
            program={program}
            hasDraft={draftId !== undefined}
            sending={sending}
          />
        </Stack>
      </Box>
      <LeaveGuard />
    </FormProvider>
  );
}
