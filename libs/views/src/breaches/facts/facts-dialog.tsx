import Alert from "@mui/material/Alert";
import { contractResolver } from "@ronda/api-client";
import { NoticeFacts, saying, type Breach } from "@ronda/contract";
import { readCount } from "@ronda/domain";
import { FormDialog } from "@ronda/ui";
import { useState } from "react";
import { useForm } from "react-hook-form";
import { z } from "zod";
import { showRefusal } from "../../refusals";
import { useSaveFacts } from "../endpoints";
import { FactsFields } from "./facts-fields";
import { useTexts } from "./texts";

const TypedFacts = NoticeFacts.extend({
  people: z
    .string()
    .transform((text) => (text.trim() ? readCount(text) : null))
    .refine(
      (count) => count !== undefined,
      saying({ en: "Enter a whole number.", id: "Masukkan bilangan bulat." }),
    )
    .pipe(NoticeFacts.shape.people),
});
type TypedFacts = z.input<typeof TypedFacts>;

interface FactsDialogProps {
  incidentId: string;
  breach: Breach;
  onClose: () => void;
}

export function FactsDialog({ incidentId, breach, onClose }: FactsDialogProps) {
  const { facts } = breach;
  const t = useTexts();
  const [save] = useSaveFacts();
  const [firstRevision] = useState(breach.revision);
  const [isWarned, setWarned] = useState(false);
  const form = useForm<TypedFacts>({
    values: { ...facts, people: `${facts.people ?? ""}` },
    resetOptions: { keepDirtyValues: true },
    resolver: contractResolver(TypedFacts),
  });

  async function submit(typed: TypedFacts) {
    const revision = isWarned ? breach.revision : firstRevision;
    const body = { ...TypedFacts.parse(typed), revision };
    const { error } = await save({ params: { id: incidentId }, body });
    if (!error) onClose();
    else if ("code" in error && error.code === "stale") setWarned(true);
    else showRefusal(form, error);
  }

  return (
    <FormDialog
      form={form}
      maxWidth="md"
      title={t("facts")}
      description={t("hint")}
      confirmLabel={t("save")}
      onSubmit={submit}
      onClose={onClose}
    >
      <FactsFields isBreach={breach.known_at !== null} />
      {isWarned && (
        <Alert
          severity="warning"
          sx={{ position: "sticky", bottom: 0, zIndex: 2 }}
        >
          {t("changed")}
        </Alert>
      )}
    </FormDialog>
  );
}
