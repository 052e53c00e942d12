import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { SiteGrade } from "@ronda/contract";
import { useDocumentTitle } from "@ronda/ui";
import { useState } from "react";
import { LandingLayout } from "../layout/landing-layout";
import { Areas } from "./areas";
import { DomainForm } from "./domain-form";
import { Report } from "./report";
import { useTexts } from "./texts";

export function ScannerPage() {
  const t = useTexts();
  const [report, setReport] = useState<SiteGrade>();
  useDocumentTitle(t("title"));

  return (
    <LandingLayout>
      <Box sx={{ maxWidth: 880, mx: "auto" }}>
        <Stack
          spacing={2}
          useFlexGap
          sx={{
            maxWidth: 620,
            mx: "auto",
            pt: { xs: 2, md: 6 },
            pb: { xs: 4, md: 6 },
            textAlign: "center",
            "& [role=alert]": { textAlign: "start" },
          }}
        >
          <Typography variant="overline" color="primary">
            {t("title")}
          </Typography>
          <Typography
            variant="h1"
            sx={{ fontSize: { xs: 30, md: 42 }, lineHeight: 1.15, mt: -1 }}
          >
            {t("headline")}
          </Typography>
          <Typography color="textSecondary" sx={{ fontSize: 16, mb: 1 }}>
            {t("pitch")}
          </Typography>
          <DomainForm onReport={setReport} />
        </Stack>
        {report ? <Report report={report} /> : <Areas />}
      </Box>
    </LandingLayout>
  );
}
