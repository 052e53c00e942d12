import Link from "@mui/material/Link";
import {
  DISCLOSURE_INTRO_PATH,
  PDP_ASSIST_PATH,
  QUOTATION_PATH,
  SCANNER_PATH,
  THREAT_MAP_PATH,
  VERIFY_RECEIPT_PATH,
} from "@ronda/domain";
import { Link as RouterLink } from "react-router-dom";
import { useTexts } from "./texts";

const PAGES = [
  ["quotation", QUOTATION_PATH],
  ["scanner", SCANNER_PATH],
  ["threatMap", THREAT_MAP_PATH],
  ["pdpAssist", PDP_ASSIST_PATH],
  ["programs", DISCLOSURE_INTRO_PATH],
  ["verifyReceipt", VERIFY_RECEIPT_PATH],
] as const;

/** What a visitor can do with no account. */
export function PublicLinks() {
  const t = useTexts();

  return PAGES.map(([name, path]) => (
    <Link key={name} component={RouterLink} to={path} color="inherit">
      {t(name)}
    </Link>
  ));
}
