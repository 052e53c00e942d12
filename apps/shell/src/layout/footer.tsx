import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { BOOK_DEMO_PATH } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { use } from "react";
import { Link as RouterLink } from "react-router-dom";
import { useConfig } from "../sign-in/endpoints";
import { Offices } from "../site/offices";
import { SECTIONS } from "../site/sections";
import { SiteContext } from "../site/site-context";
import { SocialLinks } from "../site/social-links";
import { useTexts as useSiteTexts } from "../site/texts";
import { GUTTER } from "./content";
import { Logo } from "./logo";
import { OPEN_PAGES } from "./public-links";
import { useTexts } from "./texts";

const RULED = { pt: 3, borderTop: 1, borderColor: "divider" };

export function Footer() {
  const t = useTexts();
  const { offices } = use(SiteContext);

  return (
    <Box
      component="footer"
      sx={{
        borderTop: 1,
        borderColor: "divider",
        typography: "body2",
        color: "text.secondary",
        bgcolor: "background.paper",
      }}
    >
      <Stack
        spacing={3}
        sx={{ maxWidth: 1200, mx: "auto", px: GUTTER, pt: 6, pb: 3 }}
      >
        <Box
          sx={{
            display: "grid",
            gridTemplateColumns: {
              xs: "1fr 1fr",
              sm: "repeat(4, 1fr)",
              md: "minmax(0, 1.5fr) repeat(4, 1fr)",
            },
            gap: "32px 24px",
            pb: 2,
          }}
        >
          <Box sx={{ gridColumn: { xs: "1 / -1", md: "auto" }, minWidth: 0 }}>
            <Box sx={{ display: "flex" }}>
              <Logo />
            </Box>
            <Box sx={{ maxWidth: 240, my: 1.5 }}>{t("tagline")}</Box>
            <SocialLinks />
          </Box>
          <Columns />
        </Box>
        {offices.length > 0 && (
          <Box sx={RULED}>
            <Offices />
          </Box>
        )}
        <LastLine />
      </Stack>
    </Box>
  );
}

function Columns() {
  const t = useSiteTexts();
  const language = useLanguage();

  return SECTIONS.map(({ name, pages }) => (
    <Stack key={name} spacing={1.25} sx={{ alignItems: "start" }}>
      <Typography variant="subtitle2" component="p" color="textPrimary">
        {t(name)}
      </Typography>
      {pages.map(({ path, title }) => (
        <Link key={path} component={RouterLink} to={path} color="inherit">
          {title[language]}
        </Link>
      ))}
    </Stack>
  ));
}

function LastLine() {
  const t = useTexts();
  const site = useSiteTexts();
  const language = useLanguage();
  const { docs, terms } = use(SiteContext).links;
  const email = useConfig().data?.support_email;
  const links = [
    ["docs", docs],
    ["terms", terms],
    ["support", email && `mailto:${email}`],
  ] as const;

  return (
    <Box sx={{ ...RULED, display: "flex", flexWrap: "wrap", gap: "8px 24px" }}>
      <Link component={RouterLink} to={OPEN_PAGES.home.path} color="inherit">
        {OPEN_PAGES.home.title[language]}
      </Link>
      <Link component={RouterLink} to={BOOK_DEMO_PATH} color="inherit">
        {site("meetUs")}
      </Link>
      {links.map(
        ([name, href]) =>
          href && (
            <Link key={name} href={href} rel="noreferrer" color="inherit">
              {t(name)}
            </Link>
          ),
      )}
    </Box>
  );
}
