import ExtensionOff from "@mui/icons-material/ExtensionOffRounded";
import Button from "@mui/material/Button";
import { ErrorPage } from "../errors/error-page";
import type { Mismatch } from "./compatibility";
import { useTexts } from "./texts";

/** A reload helps a tab whose shell or `config.json` is older than the server's. */
export function RemoteRefused({ mismatches }: { mismatches: Mismatch[] }) {
  const t = useTexts();

  return (
    <ErrorPage
      sign={<ExtensionOff />}
      title={t("refused")}
      text={t("refusedText")}
      details={mismatches.map(({ name, required, offered = "–" }) =>
        t("mismatch", { name, required, offered }),
      )}
    >
      <Button variant="contained" onClick={() => location.reload()}>
        {t("reload")}
      </Button>
    </ErrorPage>
  );
}
