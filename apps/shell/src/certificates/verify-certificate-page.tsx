import Unknown from "@mui/icons-material/SearchOffRounded";
import Box from "@mui/material/Box";
import { defineQuery, isApiError } from "@ronda/api-client";
import { verifyCertificate } from "@ronda/contract";
import { QueryPage } from "@ronda/ui";
import { VerificationView } from "@ronda/views";
import { useParams } from "react-router-dom";
import { ErrorPage } from "../errors/error-page";
import { LandingLayout } from "../layout/landing-layout";
import { useTexts } from "./texts";

const useVerification = defineQuery(verifyCertificate, {
  provides: ["Report"],
});

export function VerifyCertificatePage() {
  const t = useTexts();
  const { id = "" } = useParams();
  const query = useVerification({ params: { id } });
  const isUnknown = isApiError(query.error) && query.error.status === 404;

  return (
    <LandingLayout>
      {isUnknown ? (
        <ErrorPage
          sign={<Unknown />}
          title={t("unknown")}
          text={t("unknownHint")}
        />
      ) : (
        <Box sx={{ maxWidth: 600, mx: "auto" }}>
          <QueryPage query={query} title={t("title")}>
            {({ certificate }) => (
              <VerificationView certificate={certificate} />
            )}
          </QueryPage>
        </Box>
      )}
    </LandingLayout>
  );
}
