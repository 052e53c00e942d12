import { missingToSubmit, type Finding } from "@ronda/contract";

/** A draft that still lacks something that a submission must have. */
export function isUnfinished(finding: Finding): boolean {
  if (finding.status !== "draft") return false;
  const missing = missingToSubmit({
    ...finding,
    asset: finding.asset?._id ?? null,
    weakness: finding.weakness?._id ?? null,
  });
  return missing.length > 0;
}
