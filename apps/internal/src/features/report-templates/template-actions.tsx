import { fetchFile, isApiError } from "@ronda/api-client";
import { downloadReportTemplate, type ReportTemplate } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { RowActions } from "@ronda/ui";
import { saveFile } from "@ronda/views";
import { useState, useTransition } from "react";
import { DeleteDialog, RenameDialog } from "./template-dialogs";
import { useTexts } from "./texts";
import { UploadDialog } from "./upload-dialog";

const DIALOGS = {
  replace: UploadDialog,
  rename: RenameDialog,
  delete: DeleteDialog,
};

export function TemplateActions({ template }: { template: ReportTemplate }) {
  const { _id: id, title, allowed_actions } = template;
  const t = useTexts();
  const [asked, ask] = useState<keyof typeof DIALOGS>();
  const [isFetching, startFetching] = useTransition();
  const Dialog = asked && DIALOGS[asked];

  async function download() {
    try {
      const file = await fetchFile(downloadReportTemplate, {
        params: { id },
        query: {},
      });
      saveFile(`${title}.docx`, file.type, file);
    } catch (error) {
      if (!isApiError(error)) throw error;
      toast.error(error.message);
    }
  }

  return (
    <>
      <RowActions
        subject={title}
        actions={[
          {
            label: t("download"),
            loading: isFetching,
            onClick: () => startFetching(download),
          },
          ...allowed_actions.map((action) => ({
            label: t(action),
            onClick: () => ask(action),
          })),
        ]}
      />
      {Dialog && <Dialog template={template} onClose={() => ask(undefined)} />}
    </>
  );
}
