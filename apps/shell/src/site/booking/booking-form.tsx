import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { bookDemo } from "@ronda/contract";
import { OFFERING_LABELS, OFFERINGS, type Offering } from "@ronda/domain";
import {
  Form,
  FormChips,
  FormDateTime,
  FormTextField,
  optionsOf,
  useLanguage,
} from "@ronda/ui";
import { useKeptForm, useRequestTexts } from "@ronda/views";
import { BLANK_CONTACT, ContactFields } from "../../visitor/contact-fields";
import { useBookDemo } from "./endpoints";
import { useTexts } from "./texts";

const BLANK = {
  ...BLANK_CONTACT,
  interests: [] as Offering[],
  preferred_at: "",
  message: "",
};

export interface SentBooking {
  reference: string;
  email: string;
}

export function BookingForm(props: { onSent: (sent: SentBooking) => void }) {
  const t = useTexts();
  const common = useRequestTexts();
  const language = useLanguage();
  const [book] = useBookDemo();
  const { form, forget } = useKeptForm<typeof BLANK>({
    key: "demo-booking",
    blank: BLANK,
    resolver: contractResolver(bookDemo.body),
  });

  async function send(body: typeof BLANK) {
    const { data, error } = await book({ body });
    if (!data) return showFieldErrors(form, error);
    forget();
    props.onSent({ ...data, email: body.email.trim() });
  }

  return (
    <Card sx={{ p: { xs: 2, sm: 4 } }}>
      <Form form={form} spacing={2.5} onSubmit={form.handleSubmit(send)}>
        <Box
          sx={{
            display: "grid",
            gridTemplateColumns: { sm: "1fr 1fr" },
            gap: 2,
          }}
        >
          <ContactFields />
        </Box>
        <FormChips
          name="interests"
          label={t("interests")}
          options={optionsOf(OFFERINGS, OFFERING_LABELS, language)}
        />
        <FormDateTime
          name="preferred_at"
          label={t("time")}
          helperText={t("timeHint")}
        />
        <FormTextField
          name="message"
          label={t("message")}
          helperText={t("messageHint")}
          multiline
          minRows={3}
        />
        <Button
          type="submit"
          variant="contained"
          size="large"
          loading={form.formState.isSubmitting}
        >
          {common("send")}
        </Button>
      </Form>
    </Card>
  );
}
