import { contractResolver } from "@ronda/api-client";
import { DomainInput, type ClaimedDomain } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { ConfirmDialog, FormDialog, FormTextField } from "@ronda/ui";
import { useForm } from "react-hook-form";
import { showRefusal } from "../refusals";
import { useAddDomain, useRemoveDomain } from "./endpoints";
import { useTexts } from "./domain-texts";

export function AddDomainDialog(props: {
  onAdded: (domain: ClaimedDomain) => void;
  onClose: () => void;
}) {
  const t = useTexts();
  const [add] = useAddDomain();
  const form = useForm({
    defaultValues: { name: "" },
    resolver: contractResolver(DomainInput),
  });

  async function save(body: { name: string }) {
    const { data, error } = await add({ body });
    if (data) props.onAdded(data.domain);
    else showRefusal(form, error);
  }

  return (
    <FormDialog
      form={form}
      title={t("addDomain")}
      description={t("addDomainHint")}
      confirmLabel={t("continue")}
      onSubmit={save}
      onClose={props.onClose}
    >
      <FormTextField
        name="name"
        label={t("domain")}
        placeholder="example.com"
        required
        autoFocus
        autoComplete="off"
      />
    </FormDialog>
  );
}

export function RemoveDomainDialog({
  domain,
  onClose,
}: {
  domain: ClaimedDomain;
  onClose: () => void;
}) {
  const t = useTexts();
  const [send, { isLoading }] = useRemoveDomain();

  async function remove() {
    const { error } = await send({ params: { id: domain._id } });
    if (!error) toast.success(t("removed"));
    onClose();
  }

  return (
    <ConfirmDialog
      open
      destructive
      title={t("removeTitle", { name: domain.unicode_name })}
      description={t("removeHint")}
      confirmLabel={t("remove")}
      loading={isLoading}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
