import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import { DISCLOSURE_INTRO_PATH } from "@ronda/domain";
import { use, type ReactNode } from "react";
import { LanguageSwitch } from "../preferences/language-switch";
import { SchemeSwitch } from "../preferences/scheme-switch";
import { DEFAULT_LOGO, SiteContext } from "../site/site-context";
import { useTexts } from "./texts";

/** For a page in another site's frame, where every link must open a new tab. */
export function EmbedLayout({ children }: { children: ReactNode }) {
  const t = useTexts();
  const logo = use(SiteContext).logo_url ?? DEFAULT_LOGO;

  return (
    <Box sx={{ maxWidth: 760, mx: "auto", px: 2, pb: 3 }}>
      <Box
        component="header"
        sx={{ display: "flex", alignItems: "center", gap: 0.5, height: 56 }}
      >
        <Link
          href={DISCLOSURE_INTRO_PATH}
          target="_blank"
          variant="body2"
          color="textSecondary"
          sx={{ display: "flex", alignItems: "center", gap: 1, mr: "auto" }}
        >
          <img src={logo} alt="" height={20} />
          {t("hostedBy")}
        </Link>
        <LanguageSwitch />
        <SchemeSwitch />
      </Box>
      <main>{children}</main>
    </Box>
  );
}
