import { callApi } from "@ronda/api-client";
import { exportOwnData } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { Section } from "@ronda/ui";
import { useState } from "react";
import { ConfirmedDialog } from "../confirming";
import { InPersonButton } from "../in-person";
import { saveFile } from "../save-file";
import { SettingRow } from "../setting-row";
import { useTexts } from "./texts";

export function ExportSection() {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);

  return (
    <Section title={t("data")} flush>
      <SettingRow
        title={t("copy")}
        action={
          <InPersonButton onClick={() => setOpen(true)}>
            {t("export")}
          </InPersonButton>
        }
      >
        {t("copyText")}
      </SettingRow>
      {isOpen && (
        <ConfirmedDialog
          title={t("export")}
          description={t("exportText")}
          confirmLabel={t("download")}
          body={exportOwnData.body}
          onSubmit={async (body) => {
            const answer = await callApi(exportOwnData, { body });
            const json = JSON.stringify(answer.export, null, 2);
            saveFile("ronda-my-data.json", "application/json", json);
            setOpen(false);
            toast.success(t("exported"));
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </Section>
  );
}
