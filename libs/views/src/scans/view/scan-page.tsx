import { useUser } from "@ronda/auth";
import { ENGINE_PATHS, isStaff } from "@ronda/domain";
import { Page, QueryPage } from "@ronda/ui";
import { scanTitle } from "../scan-names";
import { useScan } from "../use-scan";
import { ScanBody } from "./scan-view";
import { useTexts } from "./texts";

export function ScanPage({ id }: { id: string }) {
  const t = useTexts();
  const reader = isStaff(useUser().role) ? "internal" : "company";
  const back = { to: ENGINE_PATHS[reader], label: t("back") };

  return (
    <QueryPage query={useScan(id)} title={t("scan")} back={back}>
      {({ scan }) => (
        <Page title={scanTitle(scan)} back={back}>
          <ScanBody key={id} scan={scan} />
        </Page>
      )}
    </QueryPage>
  );
}
