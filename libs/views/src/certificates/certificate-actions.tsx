import { callApi, isApiError } from "@ronda/api-client";
import { certificateDocument, type Certificate } from "@ronda/contract";
import { certificatePaper, makePdf } from "@ronda/documents";
import { toast } from "@ronda/notifications";
import { RowActions, useLanguage } from "@ronda/ui";
import { useState, useTransition } from "react";
import { saveFile } from "../settings/save-file";
import { RevokeDialog } from "./revoke-dialog";
import { useTexts } from "./texts";

export function CertificateActions(props: { certificate: Certificate }) {
  const { _id: id, number, allowed_actions } = props.certificate;
  const t = useTexts();
  const language = useLanguage();
  const [isMaking, startMaking] = useTransition();
  const [isRevoking, setRevoking] = useState(false);

  async function download() {
    try {
      const latest = await callApi(certificateDocument, { params: { id } });
      const paper = certificatePaper(latest.certificate, language);
      saveFile(paper.fileName, "application/pdf", await makePdf(paper));
    } catch (error) {
      toast.error(isApiError(error) ? error.message : t("downloadFailed"));
    }
  }

  const revoke = { label: t("revoke"), onClick: () => setRevoking(true) };
  return (
    <>
      <RowActions
        subject={number}
        actions={[
          ...(allowed_actions.includes("revoke") ? [revoke] : []),
          {
            label: t("download"),
            loading: isMaking,
            onClick: () => startMaking(download),
          },
        ]}
      />
      {isRevoking && (
        <RevokeDialog {...props} onClose={() => setRevoking(false)} />
      )}
    </>
  );
}
