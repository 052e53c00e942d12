import Button from "@mui/material/Button";
import { skipToken } from "@ronda/api-client";
import { useCan } from "@ronda/auth";
import type { SimilarFinding } from "@ronda/contract";
import { shortcut } from "../shortcuts/shortcuts";
import { useKnownVulnerabilities, useSimilarFindings } from "./endpoints";
import { KnownRow } from "./known-row";
import { SimilarRow } from "./similar-row";
import { Suggestions } from "./suggestions";
import { useTexts } from "./texts";

interface LikelyDuplicatesProps {
  findingId: string;
  onReject: (original: SimilarFinding) => void;
}

/** Earlier findings, and what scans had found, that a finding may repeat. */
export function LikelyDuplicates({
  findingId,
  onReject,
}: LikelyDuplicatesProps) {
  const t = useTexts();
  const params = { id: findingId };
  const seesScans = useCan()("scan:read");
  const findings = useSimilarFindings({ params, query: {} });
  const scanned = useKnownVulnerabilities(seesScans ? { params } : skipToken);

  return (
    <>
      <Suggestions
        title={t("likely")}
        description={t("likelyHint")}
        query={findings}
        all={findings.currentData?.bugbountyprogramreport}
      >
        {(similar, index) => (
          <>
            <SimilarRow similar={similar} />
            <Button
              size="small"
              variant="outlined"
              aria-label={`${t("reject")}: ${similar.reference}`}
              onClick={() => onReject(similar)}
              {...(index === 0 && shortcut("duplicate"))}
            >
              {t("reject")}
            </Button>
          </>
        )}
      </Suggestions>
      <Suggestions
        title={t("known")}
        description={t("knownHint")}
        query={scanned}
        all={scanned.currentData?.vulnerability}
      >
        {(known) => <KnownRow known={known} />}
      </Suggestions>
    </>
  );
}
