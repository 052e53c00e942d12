import { defineQuery } from "@ronda/api-client";
import { knownVulnerabilities, similarFindings } from "@ronda/contract";

export const useSimilarFindings = defineQuery(similarFindings, {
  provides: ["Finding"],
});

export const useKnownVulnerabilities = defineQuery(knownVulnerabilities, {
  provides: ["Finding", "Scan"],
});
