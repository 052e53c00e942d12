import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Localized } from "@ronda/domain";
import { useLanguage } from "@ronda/ui";
import { NIGHT } from "../../sign-in/night-colors";
import { useTexts } from "./texts";

/** For the hero's night. */
export function Steps({ steps }: { steps: Localized[] }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box
      sx={{
        p: { xs: 2.5, md: 3.5 },
        border: "1px solid #ffffff26",
        borderRadius: 2,
        bgcolor: "#ffffff0d",
      }}
    >
      <Typography variant="overline" component="h2" sx={{ color: NIGHT.muted }}>
        {t("steps")}
      </Typography>
      <Box component="ol" sx={{ display: "grid", gap: 2.5, m: 0, mt: 2, p: 0 }}>
        {steps.map((step, index) => (
          <Box
            key={step.en}
            component="li"
            sx={{ display: "flex", alignItems: "center", gap: 2, fontSize: 15 }}
          >
            <Box
              aria-hidden
              sx={{
                flexShrink: 0,
                display: "grid",
                placeItems: "center",
                width: 32,
                height: 32,
                border: `1px solid ${NIGHT.teal}`,
                borderRadius: "50%",
                color: NIGHT.teal,
                fontWeight: 600,
              }}
            >
              {index + 1}
            </Box>
            {step[language]}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
