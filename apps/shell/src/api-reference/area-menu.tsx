import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { API_AREAS, OTHER_AREA } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { Link } from "react-router-dom";
import type { Call } from "./document";
import { useTexts } from "./texts";

export const AREAS = [...API_AREAS.map(({ label }) => label), OTHER_AREA];

interface AreaMenuProps {
  calls: Call[];
  current: string | undefined;
  searchFor: (area: string) => string;
}

/** The areas that have any of these calls. A narrow screen wraps them above the list. */
export function AreaMenu({ calls, current, searchFor }: AreaMenuProps) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box
      component="nav"
      aria-label={t("areas")}
      sx={{
        display: { xs: "flex", md: "grid" },
        flexWrap: "wrap",
        gap: 0.25,
        position: { md: "sticky" },
        top: 72,
      }}
    >
      {AREAS.map((label) => {
        const count = calls.filter(({ area }) => area === label.en).length;
        const isCurrent = label.en === current;
        return (
          count > 0 && (
            <Button
              key={label.en}
              component={Link}
              to={{ search: searchFor(label.en) }}
              size="small"
              aria-current={isCurrent ? "true" : undefined}
              sx={{
                justifyContent: "space-between",
                gap: 1,
                color: isCurrent ? "primary.ink" : "text.primary",
                bgcolor: isCurrent ? "primary.tint" : undefined,
              }}
            >
              {label[language]}
              <Box component="span" sx={{ fontWeight: 400 }}>
                {count}
              </Box>
            </Button>
          )
        );
      })}
    </Box>
  );
}
