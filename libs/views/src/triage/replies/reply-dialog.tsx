import { contractResolver } from "@ronda/api-client";
import { SavedReplyInput, type SavedReply } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../../refusals";
import { useCreateReply, useUpdateReply } from "./endpoints";
import { ReplyField } from "./reply-field";
import { useTexts } from "./texts";

type Values = Omit<SavedReply, "_id">;

/** Without an id, it is yet to be saved. */
export type EditedReply = Values & { _id?: string };

export function ReplyDialog(props: {
  reply: EditedReply;
  onClose: () => void;
}) {
  const { _id: id, ...defaultValues } = props.reply;
  const t = useTexts();
  const [create] = useCreateReply();
  const [update] = useUpdateReply();
  const form = useForm<Values>({
    resolver: contractResolver(SavedReplyInput),
    defaultValues,
  });

  async function save(body: Values) {
    const { error } = await (id
      ? update({ params: { id }, body })
      : create({ body }));
    if (error) return showRefusal(form, error);
    toast.success(t("saved"));
    props.onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(id ? "editing" : "new")}
      confirmLabel={t("save")}
      onSubmit={save}
      onClose={props.onClose}
    >
      <FormTextField
        autoFocus
        name="title"
        label={t("title")}
        helperText={t("titleHint")}
      />
      <ReplyField />
    </FormDialog>
  );
}
