import Button from "@mui/material/Button";
import type { ProjectRequest } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useState } from "react";
import { ReasonDialog } from "../../../accounts/reason-dialog";
import { useCloseRequest } from "../endpoints";
import { ConvertDialog } from "./convert-dialog";
import { useTexts } from "./texts";

export function RequestActions({ request }: { request: ProjectRequest }) {
  const t = useTexts();
  const { _id: id, reference, service, company, allowed_actions } = request;
  const [asked, ask] = useState<"close" | "convert">();
  const [closeRequest] = useCloseRequest();
  const dismiss = () => ask(undefined);

  async function close(reason: string) {
    await closeRequest({ params: { id }, body: { reason } }).unwrap();
    toast.success(t("closed"));
  }

  return (
    <>
      {allowed_actions.includes("close") && (
        <Button variant="outlined" onClick={() => ask("close")}>
          {t("close")}
        </Button>
      )}
      {allowed_actions.includes("convert") && (
        <Button variant="contained" onClick={() => ask("convert")}>
          {t("convert")}
        </Button>
      )}
      {asked === "convert" && service && (
        <ConvertDialog request={request} service={service} onClose={dismiss} />
      )}
      {asked === "close" && (
        <ReasonDialog
          destructive
          title={t("closeQuestion", { reference })}
          description={t(service ? "closeEffect" : "closeForGood")}
          hint={t(company ? "companyReads" : "visitorUntold")}
          confirmLabel={t("close")}
          onConfirm={close}
          onClose={dismiss}
        />
      )}
    </>
  );
}
