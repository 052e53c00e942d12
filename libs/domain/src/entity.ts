import type { Localized } from "./language";

export const ENTITY_TYPES = [
  "host",
  "user",
  "ip",
  "domain",
  "url",
  "hash",
  "email",
] as const;
export type EntityType = (typeof ENTITY_TYPES)[number];

export const ENTITY_TYPE_LABELS: Record<EntityType, Localized> = {
  host: { en: "Host", id: "Host" },
  user: { en: "User", id: "Pengguna" },
  ip: { en: "IP address", id: "Alamat IP" },
  domain: { en: "Domain", id: "Domain" },
  url: { en: "URL", id: "URL" },
  hash: { en: "File hash", id: "Hash berkas" },
  email: { en: "E-mail address", id: "Alamat email" },
};

/** In its one standard spelling, so that equal values are the same entity. */
export interface EntityName {
  type: EntityType;
  value: string;
}

export const ENTITY_LIMITS = {
  /** Characters of a URL. */
  url: 2048,
  /** Characters of any other value. */
  name: 254,
  /** Characters in one paste. */
  paste: 200_000,
  /** Values in one paste, readable or not. */
  pasted: 2000,
} as const;

/** What a bare name may be, which nothing in the name itself tells. */
export const NAME_TYPES = ["host", "user"] as const;
export type NameType = (typeof NAME_TYPES)[number];
