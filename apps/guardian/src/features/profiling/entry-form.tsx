import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { ProfilingEntryInput } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Form, LeaveGuard } from "@ronda/ui";
import { ProfilingEntryFields, useReportEntries } from "@ronda/views";
import type { KeyboardEvent } from "react";
import { useForm } from "react-hook-form";
import type { Sent } from "./sent-list";
import { useTexts } from "./texts";

/** The kind, source and risk stay for the next entries, and these are emptied. */
const EMPTIED = ["value", "secret", "notes"] as const;

const BLANK: ProfilingEntryInput = {
  kind: "domain",
  risk: "low",
  value: "",
  secret: "",
  source: "",
  notes: "",
};

interface EntryFormProps {
  programId: string;
  isOpen: boolean;
  onSent: (sent: Sent[]) => void;
}

export function EntryForm({ programId, isOpen, onSent }: EntryFormProps) {
  const t = useTexts();
  const [report] = useReportEntries();
  const form = useForm<ProfilingEntryInput>({
    resolver: contractResolver(ProfilingEntryInput),
    defaultValues: BLANK,
  });
  const { isSubmitting, dirtyFields } = form.formState;

  const submit = form.handleSubmit(async (body) => {
    const { data, error } = await report({ params: { id: programId }, body });
    if (!data) return void showFieldErrors(form, error);

    const { entry, repeats } = data;
    onSent([
      ...repeats.map((value) => ({ value, isRepeat: true })),
      ...entry.map(({ value }) => ({ value, isRepeat: false })),
    ]);
    if (entry.length) toast.success(t("sent", { count: entry.length }));
    if (repeats.length) toast.info(t("repeats", { count: repeats.length }));
    for (const name of EMPTIED) form.resetField(name);
    form.setFocus("value");
  });

  function submitByKey(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (isOpen && !isSubmitting) void submit();
  }

  return (
    <Card sx={{ p: 2 }} onKeyDown={submitByKey}>
      <Form form={form} onSubmit={submit}>
        <ProfilingEntryFields />
        <Box sx={{ display: "flex", alignItems: "center", gap: 2 }}>
          <Button
            type="submit"
            variant="contained"
            loading={isSubmitting}
            disabled={!isOpen}
            aria-keyshortcuts="Control+Enter Meta+Enter"
          >
            {t("send")}
          </Button>
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ display: { xs: "none", md: "block" } }}
          >
            {t("shortcut")}
          </Typography>
        </Box>
      </Form>
      <LeaveGuard when={!!(dirtyFields.value || dirtyFields.notes)} />
    </Card>
  );
}
