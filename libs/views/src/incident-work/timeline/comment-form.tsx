import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import { contractResolver } from "@ronda/api-client";
import { IncidentComment } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Form, FormTextField, LeaveGuard } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useComment } from "../endpoints";
import { useTexts } from "./texts";

export function CommentForm({ incident: id }: { incident: string }) {
  const t = useTexts();
  const [comment] = useComment();
  const form = useForm<IncidentComment>({
    resolver: contractResolver(IncidentComment),
    defaultValues: { text: "" },
  });
  const { isDirty, isSubmitting } = form.formState;

  async function send(body: IncidentComment) {
    const { error } = await comment({ params: { id }, body });
    if (error) return showRefusal(form, error);
    toast.success(t("commented"));
    form.reset();
  }

  return (
    <Card sx={{ p: 2 }}>
      <Form form={form} spacing={1} onSubmit={form.handleSubmit(send)}>
        <FormTextField
          multiline
          name="text"
          label={t("commentLabel")}
          helperText={t("commentHint")}
          slotProps={{ input: { readOnly: isSubmitting } }}
        />
        {isDirty && (
          <Button
            type="submit"
            variant="contained"
            loading={isSubmitting}
            sx={{ alignSelf: "end" }}
          >
            {t("comment")}
          </Button>
        )}
      </Form>
      <LeaveGuard when={isDirty} />
    </Card>
  );
}
