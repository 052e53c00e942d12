import type { Exclusion } from "@ronda/contract";
import { MAX_SCOPES } from "@ronda/domain";
import { useFormContext, useWatch } from "react-hook-form";
import { withAsset, without, type AssetLists } from "./asset-lists";

export const LIST_NAMES = ["scopes", "exclusions"] as const;

export function useAssetLists(mostScopes = MAX_SCOPES) {
  const form = useFormContext<AssetLists>();
  const [scopes, exclusions] = useWatch<AssetLists, typeof LIST_NAMES>({
    name: LIST_NAMES,
  });
  const lists = { scopes, exclusions };
  const most = { scopes: mostScopes, exclusions: MAX_SCOPES };

  function set(next: AssetLists) {
    for (const name of LIST_NAMES) {
      const shouldValidate =
        form.getFieldState(name).invalid || next[name].length > most[name];
      form.setValue(name, next[name], { shouldDirty: true, shouldValidate });
    }
  }

  return {
    all: [...scopes, ...exclusions],
    /** How many more rows each list can take. */
    room: {
      scopes: most.scopes - scopes.length,
      exclusions: most.exclusions - exclusions.length,
    },
    add: (more: Partial<AssetLists>) =>
      set({
        scopes: [...scopes, ...(more.scopes ?? [])],
        exclusions: [...exclusions, ...(more.exclusions ?? [])],
      }),
    put: (list: keyof AssetLists, asset: Exclusion, replaced?: Exclusion) =>
      set(withAsset(lists, list, asset, replaced)),
    remove: (assets: Exclusion[]) => set(without(lists, assets)),
  };
}
