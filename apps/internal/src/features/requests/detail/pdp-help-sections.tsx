import Alert from "@mui/material/Alert";
import type { ProjectRequest } from "@ronda/contract";
import { DateTime, PlainText, Section } from "@ronda/ui";
import { PdpGaps, PdpScores } from "@ronda/views";
import { useTexts } from "./texts";

export function PdpHelpSections({ request }: { request: ProjectRequest }) {
  const t = useTexts();
  const { notes, created_at, pdp_result: result } = request;

  return (
    <>
      <Section
        title={t("message")}
        description={<DateTime value={created_at} />}
      >
        <PlainText>{notes}</PlainText>
      </Section>
      {result ? (
        <>
          <PdpScores readiness={result} answers={result.answers} />
          <PdpGaps gaps={result.gaps} />
        </>
      ) : (
        <Alert severity="info">{t("noAnswers")}</Alert>
      )}
    </>
  );
}
