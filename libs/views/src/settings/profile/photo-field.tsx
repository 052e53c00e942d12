import { callApi } from "@ronda/api-client";
import { useUser } from "@ronda/auth";
import { removePhoto, setPhoto } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { PictureField } from "@ronda/ui";
import { showChangedAccount } from "../endpoints";
import { useTexts } from "./texts";

export function PhotoField() {
  const t = useTexts();
  const { full_name, photo } = useUser();

  async function change(call: Promise<unknown>, outcome: string) {
    await call;
    await showChangedAccount();
    toast.success(outcome);
  }

  return (
    <PictureField
      label={t("photo")}
      kind="photo"
      name={full_name}
      src={photo}
      onPick={(file) =>
        change(callApi(setPhoto, { body: { file } }), t("photoSaved"))
      }
      onRemove={() => change(callApi(removePhoto, {}), t("photoRemoved"))}
    />
  );
}
