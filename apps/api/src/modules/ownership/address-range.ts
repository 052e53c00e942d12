import ipaddr from "ipaddr.js";
import { z } from "zod";
import { invalid } from "../../platform/errors";

const Block = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const FAMILIES = {
  ipv4: { Address: ipaddr.IPv4, bits: 32, widest: 16 },
  ipv6: { Address: ipaddr.IPv6, bits: 128, widest: 48 },
};

/** An address or a CIDR block, as a block in its shortest form. */
export function readRange(text: string): string {
  if (!Block.safeParse(text).success) {
    throw invalid("range", {
      en: "Enter one address or range, such as 203.0.113.0/24.",
      id: "Masukkan satu alamat atau rentang, misalnya 203.0.113.0/24.",
    });
  }
  const { Address, bits, widest } =
    FAMILIES[text.includes(":") ? "ipv6" : "ipv4"];
  const typed = text.includes("/") ? text : `${text}/${bits}`;
  const [address, length] = Address.parseCIDR(typed);
  if (length < widest) {
    throw invalid("range", {
      en: `That range is too wide. The widest is a /${widest}.`,
      id: `Rentang itu terlalu luas. Yang terluas adalah /${widest}.`,
    });
  }
  const start = Address.networkAddressFromCIDR(typed).toString();
  const range = `${start}/${length}`;
  // Either the address or the length is a slip, and guessing could approve too much.
  if (start !== address.toString()) {
    throw invalid("range", {
      en: `A range begins at its first address. Did you mean ${range}?`,
      id: `Rentang dimulai dari alamat pertamanya. Apakah maksud Anda ${range}?`,
    });
  }
  return range;
}
