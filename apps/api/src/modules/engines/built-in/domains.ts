import { getDomain } from "tldts";

/** The name that its holder registered: `shop.co.id` for `www.shop.co.id`. */
export const registrableDomain = (host: string) =>
  getDomain(host, { allowPrivateDomains: true }) ?? host;
