import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { useDocumentTitle } from "@ronda/ui";
import { LandingLayout } from "../layout/landing-layout";
import { Band } from "../site/band";
import { Directory } from "./directory";
import { HowItWorks } from "./how-it-works";
import { useTexts } from "./texts";
import { WayToWizard } from "./way-to-wizard";

export function DisclosureIntroPage() {
  const t = useTexts();
  useDocumentTitle(t("disclosure"));

  return (
    <LandingLayout>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { xs: "100%", md: "7fr 5fr" },
          alignItems: "center",
          gap: { xs: 4, md: 8 },
          pt: { xs: 2, md: 4 },
        }}
      >
        <Stack spacing={2} useFlexGap>
          <Typography variant="overline" color="primary">
            {t("disclosure")}
          </Typography>
          <Typography
            variant="h1"
            sx={{
              fontSize: { xs: 30, md: 42 },
              lineHeight: 1.15,
              whiteSpace: { sm: "pre-line" },
              mt: -1,
            }}
          >
            {t("headline")}
          </Typography>
          <Typography color="textSecondary" sx={{ fontSize: 16, mb: 1 }}>
            {t("pitch")}
          </Typography>
          <WayToWizard />
        </Stack>
        <HowItWorks />
      </Box>
      <Band title={t("directory")} hint={t("directoryHint")}>
        <Directory />
      </Band>
    </LandingLayout>
  );
}
