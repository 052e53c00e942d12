import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { NIGHT } from "./night-colors";
import { PatrolRings } from "./patrol-rings";
import { useTexts } from "./texts";

const STEPS = ["report", "triage", "reward"] as const;

/** The panel beside the form. It is night there in either colour scheme. */
export function NightWatch() {
  const t = useTexts();

  return (
    <Box
      component="aside"
      sx={{
        position: "sticky",
        top: 16,
        display: { xs: "none", md: "flex" },
        flexDirection: "column",
        height: "calc(100dvh - 32px)",
        m: 2,
        ml: 0,
        p: { md: 4, lg: 6 },
        overflow: "hidden",
        borderRadius: 2,
        color: "#fff",
        background: `radial-gradient(at 50% 30%, ${NIGHT.glow}, ${NIGHT.ground} 75%)`,
      }}
    >
      <PatrolRings />
      <Typography variant="h1" component="p" sx={{ fontSize: 32 }}>
        {t("headline")}
      </Typography>
      <Typography
        sx={{ mt: 1, maxWidth: 460, fontSize: 15, color: NIGHT.muted }}
      >
        {t("pitch")}
      </Typography>
      <Box sx={{ display: "flex", gap: 3, mt: 4 }}>
        {STEPS.map((step) => (
          <Box
            key={step}
            sx={{ flex: 1, pt: 1.5, borderTop: "1px solid #ffffff26" }}
          >
            <Typography variant="subtitle1">{t(step)}</Typography>
            <Typography variant="body2" sx={{ color: NIGHT.muted }}>
              {t(`${step}Text`)}
            </Typography>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
