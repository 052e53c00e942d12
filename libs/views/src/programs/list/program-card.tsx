import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Typography from "@mui/material/Typography";
import type { ProgramRow } from "@ronda/contract";
import { isAssessment, rewardRange } from "@ronda/domain";
import { CompanyLogo, PlainText, RowTitle, useFormatNumber } from "@ronda/ui";
import type { ReactNode } from "react";
import { ProgramTags } from "../program-tags";
import { MoneyRange } from "../ranges";
import { useTexts } from "./texts";

export function ProgramCard(props: { program: ProgramRow; to: string }) {
  const { program, to } = props;
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const range = rewardRange(program, program.scopes);
  const isWithheld = program.unmet_requirements.length > 0;

  return (
    <Card
      component="li"
      sx={{
        position: "relative",
        display: "flex",
        flexDirection: "column",
        borderColor:
          program.membership === "invited" ? "primary.light" : undefined,
        "&:hover": { borderColor: "text.disabled" },
      }}
    >
      <Box
        sx={{
          flex: 1,
          display: "grid",
          gridTemplateRows: "auto 1fr auto",
          gap: 1.5,
          p: 2,
        }}
      >
        <RowTitle
          title={program.name}
          caption={program.company_name}
          to={to}
          picture={
            <CompanyLogo
              name={program.company_name}
              src={program.logo}
              size={44}
            />
          }
        />
        <Typography variant="body2" color="textSecondary">
          <PlainText lines={2}>{program.about}</PlainText>
        </Typography>
        <ProgramTags program={program} />
      </Box>
      <Box
        component="dl"
        sx={{
          display: "flex",
          gap: 3,
          m: 0,
          px: 2,
          py: 1.5,
          borderTop: 1,
          borderColor: "divider",
          bgcolor: "background.subtle",
          "& > :first-of-type": { flex: 1 },
        }}
      >
        {isWithheld ? (
          <Figure label={t("assets")}>{t("withheld")}</Figure>
        ) : (
          <>
            <Figure label={t("reward")}>
              {range ? (
                <Box component="span" sx={{ color: "primary.main" }}>
                  <MoneyRange {...range} />
                </Box>
              ) : (
                t(isAssessment(program.type) ? "feeAndPoints" : "points")
              )}
            </Figure>
            <Figure label={t("assets")}>
              {t("assetCount", { count: program.scopes.length })}
            </Figure>
          </>
        )}
        <Figure label={t("resolved")}>
          {formatNumber(program.summary.total_report_success)}
        </Figure>
      </Box>
    </Card>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <Typography component="dt" variant="caption" color="textSecondary" noWrap>
        {label}
      </Typography>
      <Typography component="dd" variant="subtitle2">
        {children}
      </Typography>
    </div>
  );
}
