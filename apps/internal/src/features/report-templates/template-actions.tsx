import { fetchFile } from "@ronda/api-client";
import { downloadReportTemplate, type ReportTemplate } from "@ronda/contract";
import { RowActions } from "@ronda/ui";
import { saveFile, useErrand } from "@ronda/views";
import { useState } from "react";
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
  const [isFetching, run] = useErrand();
  const Dialog = asked && DIALOGS[asked];

  async function download() {
    const file = await fetchFile(downloadReportTemplate, {
      params: { id },
      query: {},
    });
    saveFile(`${title}.docx`, file.type, file);
  }

  return (
    <>
      <RowActions
        subject={title}
        actions={[
          {
            label: t("download"),
            loading: isFetching,
            onClick: () => run(download),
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
