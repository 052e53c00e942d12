import Stack from "@mui/material/Stack";
import type { Program } from "@ronda/contract";
import { Section } from "@ronda/ui";
import { CvssField } from "@ronda/views";
import { Bound } from "./bound";
import type { DraftKeeper } from "./drafts/draft-keeper";
import { ObstacleAlert } from "./drafts/obstacle-alert";
import { SaveStatus } from "./drafts/save-status";
import { FormLayout } from "./form-layout";
import { WriteUpButton } from "./library/write-up-button";
import { ReportActions } from "./report-actions";
import { FindingFields, TargetUrlField } from "./report-fields";
import { RewardCard } from "./reward-card";
import { ScopeField } from "./scope-field";
import { TargetWarning } from "./target-warning";
import { TermsAlert } from "./terms-alert";
import { useTexts } from "./texts";
import { useReportForm } from "./use-report-form";

export interface ReportFormProps {
  program: Program;
  keeper: DraftKeeper;
}

export function ReportForm(props: ReportFormProps) {
  const { program, keeper } = props;
  const t = useTexts();
  const { form, submit, isSending } = useReportForm(keeper);

  return (
    <FormLayout
      form={form}
      onSubmit={submit}
      aside={
        <>
          <ObstacleAlert {...props} />
          <TermsAlert {...props} />
          <RewardCard program={program} />
          <ReportActions program={program} isSending={isSending}>
            <SaveStatus keeper={keeper} />
          </ReportActions>
        </>
      }
    >
      <Section title={t("target")}>
        <Stack spacing={2}>
          <Bound name="asset">
            {(field, ref) => (
              <ScopeField {...field} inputRef={ref} program={program} />
            )}
          </Bound>
          <div>
            <TargetUrlField />
            <TargetWarning program={program} />
          </div>
        </Stack>
      </Section>
      <FindingFields actions={<WriteUpButton />} />
      <Section title={t("severity")} description={t("severityHint")}>
        <Bound name="cvss_string">
          {(field, ref) => <CvssField {...field} inputRef={ref} />}
        </Bound>
      </Section>
    </FormLayout>
  );
}
