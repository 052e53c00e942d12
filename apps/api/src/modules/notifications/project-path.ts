import { scanPath, VULNERABILITIES_PATH, type Audience } from "@ronda/domain";

export interface InProject {
  projectId: string;
  /** Null when it is about the reader's own vulnerabilities there. */
  scanId: string | null;
}

export function projectPathFor(
  audience: Audience,
  { projectId, scanId }: InProject,
): string {
  if (scanId)
    return scanPath(audience === "internal" ? audience : "company", scanId);
  return `${VULNERABILITIES_PATH}?project=${projectId}&assignee=me`;
}
