import Alert from "@mui/material/Alert";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { PlainText, QueryState } from "@ronda/ui";
import { useSampleFinding } from "./endpoints";
import { FindingBody } from "./finding-body";
import { FindingTags } from "./finding-tags";
import { useTexts } from "./texts";

/** A made-up finding on the real screen. */
export function SampleReport() {
  const t = useTexts();

  return (
    <QueryState query={useSampleFinding()}>
      {({ bugbountyprogramreport: finding }) => (
        <Stack spacing={2}>
          <Alert severity="info" role="note">
            {t("sample")}
          </Alert>
          <div>
            <Typography variant="h2" sx={{ mb: 0.5 }}>
              <PlainText>{finding.title}</PlainText>
            </Typography>
            <FindingTags finding={finding} />
          </div>
          <FindingBody finding={finding} />
        </Stack>
      )}
    </QueryState>
  );
}
