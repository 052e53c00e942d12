import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import { BadgeTag, CompanyLogo, Page, PlainText, QueryPage } from "@ronda/ui";
import { CompanyProfileForm, useOwnCompany } from "@ronda/views";
import { LogoSection } from "./logo-section";
import { useTexts } from "./texts";

export function CompanyPage() {
  const t = useTexts();

  return (
    <QueryPage query={useOwnCompany()} title={t("title")}>
      {(company) => (
        <Page
          title={t("title")}
          picture={
            <CompanyLogo
              name={company.name}
              src={company.image_url}
              size={56}
            />
          }
          subtitle={
            <Box
              sx={{
                display: "flex",
                flexWrap: "wrap",
                alignItems: "center",
                gap: 1,
              }}
            >
              <PlainText>{company.name}</PlainText>
              <BadgeTag level={company.company_rating.badge_level} />
            </Box>
          }
        >
          <Stack spacing={2} sx={{ maxWidth: 760 }}>
            {company.allowed_actions.includes("edit") && (
              <LogoSection company={company} />
            )}
            <CompanyProfileForm companyId={company._id} />
          </Stack>
        </Page>
      )}
    </QueryPage>
  );
}
