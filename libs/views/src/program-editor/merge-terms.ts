import type { Exclusion, ProgramTerms } from "@ronda/contract";
import { assetKey } from "@ronda/domain";
import { assetChanges, changedTerms } from "../program-versions/compare-terms";
import { changedPlan, type Plan } from "../programs/plan-of";

type Sides<Value> = Record<"base" | "theirs" | "mine", Value>;

/** Two people's edits of one base. Where both changed a thing, mine stands. */
export function mergeTerms(sides: Sides<ProgramTerms>): ProgramTerms {
  const { base, theirs, mine } = sides;
  const edits = changedTerms(base, mine).map((name) => [name, mine[name]]);
  return {
    ...theirs,
    ...Object.fromEntries(edits),
    scopes: mergeAssets(base.scopes, theirs.scopes, mine.scopes),
    exclusions: mergeAssets(
      base.exclusions,
      theirs.exclusions,
      mine.exclusions,
    ),
  };
}

export function mergePlans({ base, theirs, mine }: Sides<Plan>): Plan {
  const edits = changedPlan(base, mine).map((name) => [name, mine[name]]);
  return { ...theirs, ...Object.fromEntries(edits) };
}

function mergeAssets<Asset extends Exclusion>(
  base: Asset[],
  theirs: Asset[],
  mine: Asset[],
): Asset[] {
  const merged = new Map(theirs.map((asset) => [assetKey(asset), asset]));
  for (const { kind, asset } of assetChanges(base, mine)) {
    if (kind === "removed") merged.delete(assetKey(asset));
    else merged.set(assetKey(asset), asset);
  }
  return [...merged.values()];
}
