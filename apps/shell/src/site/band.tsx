import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { ReactNode } from "react";
import { DestinationLink } from "./destination-link";
import type { Destination } from "./topics";

export const BAND_GAP = { xs: 6, md: 9 };

function BandHeading({ title, hint }: { title: string; hint?: string }) {
  return (
    <Box sx={{ mb: 3 }}>
      <Typography
        variant="h1"
        component="h2"
        sx={{ fontSize: { xs: 24, md: 30 } }}
      >
        {title}
      </Typography>
      {hint && (
        <Typography color="textSecondary" sx={{ mt: 0.5, fontSize: 16 }}>
          {hint}
        </Typography>
      )}
    </Box>
  );
}

interface BandProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** A part of a public page. */
export function Band({ children, ...heading }: BandProps) {
  return (
    <Box component="section" sx={{ mt: BAND_GAP }}>
      <BandHeading {...heading} />
      {children}
    </Box>
  );
}

/** Cards in rows of two or three, which widen to leave no gap. */
export function DestinationCards({ pages }: { pages: Destination[] }) {
  const basis = pages.length % 3 === 1 ? "40%" : "30%";

  return (
    <Box
      sx={{
        display: "flex",
        flexWrap: "wrap",
        gap: { xs: 1.5, sm: 2 },
        "& > *": { flex: { xs: "100%", sm: "40%", md: basis } },
      }}
    >
      {pages.map((page) => (
        <DestinationLink key={page.path} page={page} isCard />
      ))}
    </Box>
  );
}
