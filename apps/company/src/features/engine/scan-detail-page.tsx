import { ENGINE_PATHS, scanPath } from "@ronda/domain";
import { QueryPage } from "@ronda/ui";
import { ScanPage, useScans } from "@ronda/views";
import { Navigate, useParams } from "react-router-dom";
import { useTexts } from "./texts";

export function ScanDetailPage() {
  const { id } = useParams();
  return id ? <ScanPage id={id} /> : <ToLatestScan />;
}

function ToLatestScan() {
  const t = useTexts();

  return (
    <QueryPage query={useScans({ query: { limit: 1 } })} title={t("scan")}>
      {({ scan: [latest] }) => (
        <Navigate
          replace
          to={latest ? scanPath("company", latest._id) : ENGINE_PATHS.company}
        />
      )}
    </QueryPage>
  );
}
