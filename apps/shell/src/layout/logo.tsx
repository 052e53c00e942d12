import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { useOptionalUser } from "@ronda/auth";
import { SITE_HOME_PATH } from "@ronda/domain";
import { use } from "react";
import { Link } from "react-router-dom";
import { DEFAULT_LOGO, SiteContext } from "../site/site-context";

const SIZE = 28;

interface LogoProps {
  isMarkOnly?: boolean;
  /** A company's own, in place of the platform's. */
  brand?: { name: string; picture: string };
}

/** It leads a user to their dashboard, and a visitor to the home page. */
export function Logo({ isMarkOnly = false, brand }: LogoProps) {
  const site = use(SiteContext);
  const user = useOptionalUser();
  const { name } = brand ?? site;
  const picture = brand?.picture ?? site.logo_url;

  return (
    <Box
      component={Link}
      to={user ? "/" : SITE_HOME_PATH}
      aria-label={name}
      sx={{
        display: "inline-flex",
        alignItems: "center",
        gap: 1.25,
        minWidth: 0,
        borderRadius: 1,
        color: "text.primary",
        textDecoration: "none",
      }}
    >
      <Box
        component="img"
        src={picture ?? DEFAULT_LOGO}
        alt=""
        sx={{
          flexShrink: 0,
          height: SIZE,
          minWidth: SIZE,
          maxWidth: picture && !isMarkOnly ? 3 * SIZE : SIZE,
          objectFit: "contain",
          // A logo is mostly drawn for white paper, whatever the scheme.
          ...(picture && { borderRadius: 0.75, bgcolor: "common.white" }),
        }}
      />
      {!isMarkOnly && (
        <Typography
          variant={brand ? "subtitle1" : "h2"}
          component="span"
          noWrap
          sx={{ fontWeight: 700 }}
        >
          {name}
        </Typography>
      )}
    </Box>
  );
}
