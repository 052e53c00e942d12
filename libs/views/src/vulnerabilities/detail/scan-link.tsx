import Link from "@mui/material/Link";
import { scanPath } from "@ronda/domain";
import { Link as RouterLink } from "react-router-dom";
import { useReader } from "../use-reader";
import { useDetailTexts } from "./texts";

export function ScanLink({ id }: { id: string }) {
  const say = useDetailTexts();

  return (
    <Link
      component={RouterLink}
      to={scanPath(useReader(), id)}
      underline="always"
      noWrap
    >
      {say("seeScan")}
    </Link>
  );
}
