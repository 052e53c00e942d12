import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { NIGHT } from "../sign-in/night-colors";

export interface Way {
  to: string;
  label: string;
}

interface HeroProps {
  overline: string;
  title: string;
  text: string;
  main: Way;
  other: Way;
  /** Beside the words, or under them on a narrow screen. */
  children: ReactNode;
}

/** A page's opening. Like the sign-in page's panel, it is night in either scheme. */
export function Hero(props: HeroProps) {
  const { overline, title, text, main, other, children } = props;

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: { xs: "100%", md: "7fr 5fr" },
        alignItems: "center",
        gap: { xs: 4, md: 7 },
        px: { xs: 3, sm: 5, md: 7 },
        py: { xs: 5, md: 8 },
        borderRadius: 3,
        color: "#fff",
        background: `radial-gradient(at 80% 40%, ${NIGHT.glow}, ${NIGHT.ground} 70%)`,
        "& a:focus-visible": { outlineColor: "#fff" },
      }}
    >
      <div>
        <Typography
          variant="overline"
          component="p"
          sx={{ color: NIGHT.teal, fontSize: 12 }}
        >
          {overline}
        </Typography>
        <Typography
          variant="h1"
          sx={{
            mt: 1.5,
            fontSize: { xs: 32, md: 48 },
            lineHeight: 1.1,
            letterSpacing: "-0.03em",
            textWrap: "balance",
          }}
        >
          {title}
        </Typography>
        <Typography
          sx={{ mt: 2.5, fontSize: { xs: 16, md: 17 }, color: NIGHT.muted }}
        >
          {text}
        </Typography>
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            gap: 1.5,
            mt: 4,
            "& > a": { flexGrow: { xs: 1, sm: 0 } },
          }}
        >
          <Button
            component={Link}
            to={main.to}
            size="large"
            sx={{
              px: 2.5,
              bgcolor: NIGHT.teal,
              color: NIGHT.ground,
              "&:hover": { bgcolor: "#fff" },
            }}
          >
            {main.label}
          </Button>
          <Button
            component={Link}
            to={other.to}
            size="large"
            sx={{
              px: 2.5,
              border: "1px solid #ffffff59",
              color: "#fff",
              "&:hover": { bgcolor: "#ffffff1a" },
            }}
          >
            {other.label}
          </Button>
        </Box>
      </div>
      {children}
    </Box>
  );
}
