import { defineQuery } from "@ronda/api-client";
import { config } from "@ronda/contract";
import type { Audience } from "@ronda/domain";

const useConfig = defineQuery(config);

/** For an address that is copied out. Staff may be seeing that portal on the back-office's host. */
export function usePortalOrigin(audience: Audience): string {
  const { portal_urls: urls } = useConfig().data ?? {};
  return (audience !== "internal" && urls?.[audience]) || location.origin;
}
