import { registeredPartOf } from "../../ownership/domain-name";

/** The name that its holder registered: `shop.co.id` for `www.shop.co.id`. */
export const registrableDomain = (host: string) =>
  registeredPartOf(host) ?? host;
