import type { Asset } from "@ronda/contract";
import type { SizedTarget } from "@ronda/domain";

export const BLANK_TARGET: SizedTarget = {
  name: "",
  asset_type: "web",
  size: "medium",
};

const isUntouched = ({ name, asset_type, size }: SizedTarget) =>
  !name.trim() &&
  asset_type === BLANK_TARGET.asset_type &&
  size === BLANK_TARGET.size;

/** The picked assets take the place of the rows in which nothing was typed or chosen. */
export function withAssets(
  rows: SizedTarget[],
  assets: Asset[],
): SizedTarget[] {
  return [
    ...rows.filter((row) => !isUntouched(row)),
    ...assets.map(({ name, asset_type }) => ({
      ...BLANK_TARGET,
      name,
      asset_type,
    })),
  ];
}
