import type { Vulnerability } from "@ronda/contract";

/** As in `shop.example:8443`. */
export function placeOf({ asset, port }: Vulnerability): string | null {
  if (!asset || port === null) return asset;
  return `${asset.includes(":") ? `[${asset}]` : asset}:${port}`;
}
