import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import {
  ASSESSMENT_TYPES,
  PROGRAM_TYPE_LABELS,
  SERVICE_SUMMARIES,
  type Sizing,
} from "@ronda/domain";
import {
  Form,
  FormRadioCards,
  FormTextField,
  Section,
  useLanguage,
} from "@ronda/ui";
import type { ReactNode } from "react";
import { useFormState, type UseFormReturn } from "react-hook-form";
import { LiveEstimate } from "./live-estimate";
import { BLANK_TARGET } from "./target-rows";
import { TargetsSection } from "./targets-section";
import { useTexts } from "./texts";

export const BLANK_SIZING: Sizing & { notes: string } = {
  service: "cpp",
  targets: [BLANK_TARGET],
  notes: "",
};

/** On a narrow screen the estimate still comes before the button that sends it. */
const LAYOUT = {
  display: "grid",
  gridTemplateColumns: { xs: "minmax(0, 1fr)", lg: "minmax(0, 1fr) 340px" },
  alignItems: "start",
};

const BESIDE = {
  gridArea: { lg: "1 / 2 / span 3" },
  position: { lg: "sticky" },
  top: 72,
  maxHeight: { lg: "calc(100dvh - 88px)" },
  overflowY: "auto",
};

const PAIRS = {
  display: "grid",
  gridTemplateColumns: { xs: "100%", sm: "repeat(2, minmax(0, 1fr))" },
  gap: 2,
};

/** Four cards, which would otherwise stand three and one. */
const SERVICES = { "& [role=radiogroup] > :last-child": PAIRS };

interface SizingFormProps<Values extends Sizing> {
  form: UseFormReturn<Values>;
  isCompany?: boolean;
  onSend: (values: Values) => unknown;
  /** Of the last section, whose fields are the children. */
  title: string;
  description: string;
  children: ReactNode;
}

/** A service and its targets, with their estimate, to send as a request. */
export function SizingForm<Values extends Sizing>(
  props: SizingFormProps<Values>,
) {
  const { form, isCompany = false, onSend, title, description } = props;
  const t = useTexts();
  const language = useLanguage();
  const { isSubmitting } = useFormState({ control: form.control });

  return (
    <Form form={form} onSubmit={form.handleSubmit(onSend)} sx={LAYOUT}>
      <Section title={t("whichService")}>
        <Box sx={SERVICES}>
          <FormRadioCards
            name="service"
            label={t("service")}
            options={ASSESSMENT_TYPES.map((value) => ({
              value,
              label: PROGRAM_TYPE_LABELS[value][language],
              hint: SERVICE_SUMMARIES[value][language],
            }))}
          />
        </Box>
      </Section>
      <TargetsSection isCompany={isCompany} />
      <Box sx={BESIDE}>
        <LiveEstimate />
      </Box>
      <Section title={title} description={description}>
        <Box sx={PAIRS}>
          {props.children}
          <FormTextField
            name="notes"
            label={t("notes")}
            helperText={t("notesHint")}
            multiline
            minRows={3}
            sx={{ gridColumn: "1 / -1" }}
          />
          <Button
            type="submit"
            variant="contained"
            loading={isSubmitting}
            sx={{ gridColumn: "1 / -1", justifySelf: { sm: "end" } }}
          >
            {t("send")}
          </Button>
        </Box>
      </Section>
    </Form>
  );
}
