import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { Link } from "react-router-dom";

const SIZE = 28;

interface LogoProps {
  isMarkOnly?: boolean;
  /** A company's own, in place of Ronda's. */
  brand?: { name: string; picture: string };
}

export function Logo({ isMarkOnly = false, brand }: LogoProps) {
  const { name, picture } = brand ?? { name: "Ronda", picture: "/favicon.svg" };

  return (
    <Box
      component={Link}
      to="/"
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
        src={picture}
        alt=""
        sx={{
          flexShrink: 0,
          height: SIZE,
          minWidth: SIZE,
          maxWidth: brand && !isMarkOnly ? 3 * SIZE : SIZE,
          objectFit: "contain",
          // A logo is mostly drawn for white paper, whatever the scheme.
          ...(brand && { borderRadius: 0.75, bgcolor: "common.white" }),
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
