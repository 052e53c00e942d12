import type { Localized } from "@ronda/domain";
import { joined } from "../values";

export function openPortTitle(
  port: number | undefined,
  protocol: string | undefined,
  service: string | undefined,
): Localized {
  const name = joined([port, protocol], "/") ?? "IP";
  if (!port)
    return {
      en: `Host answers over ${name}`,
      id: `Host menjawab lewat ${name}`,
    };
  const detail = service && service !== "unknown" ? ` (${service})` : "";
  return {
    en: `Open port ${name}${detail}`,
    id: `Port ${name} terbuka${detail}`,
  };
}
