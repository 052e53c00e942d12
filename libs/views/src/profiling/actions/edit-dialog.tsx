import { contractResolver } from "@ronda/api-client";
import { ProfilingEntryInput, type ProfilingEntry } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useUpdateEntry } from "../endpoints";
import { ProfilingEntryFields } from "../entry-fields";
import { useTexts } from "./texts";

export function EditDialog(props: {
  entry: ProfilingEntry;
  onClose: () => void;
}) {
  const { _id: id, kind, value, source, risk, notes } = props.entry;
  const t = useTexts();
  const [update] = useUpdateEntry();
  const form = useForm<ProfilingEntryInput>({
    resolver: contractResolver(ProfilingEntryInput),
    defaultValues: { kind, value, secret: "", source, risk, notes },
  });

  async function save(body: ProfilingEntryInput) {
    const { error } = await update({ params: { id }, body });
    if (error) return showRefusal(form, error);
    toast.success(t("saved"));
    props.onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t("editing")}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={props.onClose}
    >
      <ProfilingEntryFields isEdit />
    </FormDialog>
  );
}
