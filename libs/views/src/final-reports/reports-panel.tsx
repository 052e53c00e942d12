import Stack from "@mui/material/Stack";
import type { Program } from "@ronda/contract";
import { isBlank } from "@ronda/domain";
import { QueryState, RichTextView, Section } from "@ronda/ui";
import { CertificatesSection } from "../certificates/certificates-section";
import { signEvidence } from "../evidence/endpoints";
import { useFinalReport } from "./endpoints";
import { SummaryEditor } from "./summary-editor";
import { useTexts } from "./texts";
import { VersionList } from "./version-list";

/** What an engagement delivers: its final report and its certificates. */
export function ReportsPanel({ program }: { program: Program }) {
  const t = useTexts();
  const query = useFinalReport({ params: { id: program._id } });

  return (
    <QueryState query={query}>
      {({ version: versions, summary, draft }) => (
        <Stack spacing={3} useFlexGap>
          {draft && (
            <SummaryEditor
              key={program._id}
              program={program}
              draft={draft}
              latest={versions[0]}
            />
          )}
          <VersionList versions={versions} />
          <CertificatesSection program={program} />
          {!draft && !isBlank(summary) && (
            <Section title={t("summary")}>
              <RichTextView value={summary} sign={signEvidence} />
            </Section>
          )}
        </Stack>
      )}
    </QueryState>
  );
}
