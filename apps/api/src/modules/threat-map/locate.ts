import ipaddr from "ipaddr.js";
import { open, type CountryResponse, type Reader } from "maxmind";
import { createRequire } from "node:module";
import { isIP } from "node:net";

const DATABASE =
  "@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country.mmdb";

type Entry = CountryResponse & { country_code: string };

let reader: Reader<Entry> | undefined;

/** The country in which an address is registered. Nothing leaves the machine. */
export async function countryOf(address: string): Promise<string | undefined> {
  if (!isIP(address) || !ipaddr.isValid(address)) return undefined;
  const ip = ipaddr.process(address);
  // The database gives a country to some reserved ranges, 192.168/16 among them.
  if (ip.range() !== "unicast") return undefined;
  reader ??= await open(createRequire(import.meta.url).resolve(DATABASE));
  return reader.get(ip.toString())?.country_code;
}
