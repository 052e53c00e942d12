import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import { audienceOf, reportPath } from "@ronda/domain";
import { CompanyLogo, Page, PlainText } from "@ronda/ui";
import { Link } from "react-router-dom";
import { programListPath } from "../program-list-path";
import { ProgramTags } from "../program-tags";
import { Invitation } from "./invitation";
import { isSample } from "./is-sample";
import { ProgramTabs } from "./program-tabs";
import { useTexts } from "./texts";

interface ProgramViewProps {
  program: Program;
  onRejected: () => void;
}

export function ProgramView({ program, onRejected }: ProgramViewProps) {
  const t = useTexts();
  const audience = audienceOf(useUser().role);
  const allowed = program.allowed_actions;

  return (
    <Page
      title={program.name}
      overline={<PlainText>{program.company_name}</PlainText>}
      picture={
        <CompanyLogo name={program.company_name} src={program.logo} size={48} />
      }
      back={{
        to: programListPath(audience, program.type),
        label: t("programs"),
      }}
      actions={
        allowed.includes("submit_report") && (
          <Button
            component={Link}
            to={reportPath(program._id)}
            variant="contained"
          >
            {t("submitReport")}
          </Button>
        )
      }
    >
      <Box sx={{ display: "grid", gap: 1.5, mt: -1, maxWidth: 760 }}>
        <ProgramTags program={program} />
        {program.about && (
          <Typography color="textSecondary">
            <PlainText>{program.about}</PlainText>
          </Typography>
        )}
        {program.methodology && (
          <Typography variant="body2" color="textSecondary">
            <Box component="b" sx={{ color: "text.primary" }}>
              {t("methodology")}:
            </Box>{" "}
            <PlainText>{program.methodology}</PlainText>
          </Typography>
        )}
      </Box>
      {isSample(program._id) && (
        <Alert severity="info" role="note">
          {t("sample")}
        </Alert>
      )}
      {allowed.includes("answer_invitation") && (
        <Invitation id={program._id} onRejected={onRejected} />
      )}
      {audience === "guardian" && program.status !== "open" && (
        <Alert severity="info" role="note">
          {t("notOpen")}
        </Alert>
      )}
      <ProgramTabs program={program} audience={audience} />
    </Page>
  );
}
