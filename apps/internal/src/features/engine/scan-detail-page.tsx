import { ScanPage } from "@ronda/views";
import { useParams } from "react-router-dom";

export function ScanDetailPage() {
  const { id = "" } = useParams();
  return <ScanPage id={id} />;
}
