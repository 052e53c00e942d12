import Link from "@mui/material/Link";
import {
  DISCLOSURE_INTRO_PATH,
  PDP_ASSIST_PATH,
  QUOTATION_PATH,
  SCANNER_PATH,
  SITE_HOME_PATH,
  THREAT_MAP_PATH,
  VERIFY_RECEIPT_PATH,
} from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";

/** What a visitor can do with no account. */
// prettier-ignore
export const OPEN_PAGES = {
  home: { path: SITE_HOME_PATH, title: { en: "Home", id: "Beranda" } },
  quotation: { path: QUOTATION_PATH, title: { en: "Get a quote", id: "Minta penawaran" } },
  scanner: { path: SCANNER_PATH, title: { en: "Site scanner", id: "Pemindai situs" } },
  threatMap: { path: THREAT_MAP_PATH, title: { en: "Threat map", id: "Peta ancaman" } },
  pdpAssist: { path: PDP_ASSIST_PATH, title: { en: "UU PDP readiness", id: "Kesiapan UU PDP" } },
  programs: { path: DISCLOSURE_INTRO_PATH, title: { en: "Public programs", id: "Program publik" } },
  verifyReceipt: { path: VERIFY_RECEIPT_PATH, title: { en: "Verify a receipt", id: "Verifikasi tanda terima" } },
};

export function PublicLinks() {
  const language = useLanguage();

  return Object.values(OPEN_PAGES).map(({ path, title }) => (
    <Link key={path} component={RouterLink} to={path} color="inherit">
      {title[language]}
    </Link>
  ));
}
