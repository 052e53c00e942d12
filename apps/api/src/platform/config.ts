import { isIP } from "node:net";
import { isAbsolute, join, resolve } from "node:path";
import { z } from "zod";
import { DEPLOYMENT_SETTINGS, deploymentOf } from "./deployment";
import { POOL_DEFAULTS } from "./database/postgres";
import { S3_SETTINGS, s3Of } from "./s3-settings";
import { StartupError } from "./startup-error";

const MEGABYTE = 1024 * 1024;
const LOOPBACK = "127.0.0.1";

const List = z
  .string()
  .transform((text) => text.split(",").map((entry) => entry.trim()));

const Addresses = List.pipe(
  z.array(
    z.union(
      [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
      "List IP addresses or ranges, with commas between them",
    ),
  ),
);

/** An IP address, with a port or without. */
function isServer(text: string): boolean {
  const [, v4, v6, port] = /^(?:([\d.]+)|\[(.+)\]):(\d+)$/.exec(text) ?? [];
  if (!port) return isIP(text) > 0;
  return isIP(v4 ?? v6 ?? "") > 0 && Number(port) > 0 && Number(port) < 65_536;
}

const Servers = List.refine(
  (servers) => servers.every(isServer),
  "List IP addresses, as in 10.0.0.2 or 10.0.0.2:5353, with commas between them",
);

const Program = z
  .string()
  .refine(isAbsolute, "Give the whole path of the program");

const between = (min: number, max: number) =>
  z.coerce.number().int().min(min).max(max);

const Host = z
  .union([z.ipv4(), z.ipv6()], "Give an IP address, such as 0.0.0.0")
  .default(LOOPBACK);

const Settings = z
  .object({
    PORT: between(0, 65_535).default(4200),
    RONDA_HOST: Host,
    ...DEPLOYMENT_SETTINGS,
    RONDA_TRUSTED_PROXIES: Addresses.default([]),
    RONDA_DATA_DIR: z.string().default(".data"),
    RONDA_KEYS_FILE: z.string().optional(),
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
    RONDA_DATABASE_POOL: between(2, 500).default(POOL_DEFAULTS.poolSize),
    RONDA_DATABASE_TIMEOUT_SECONDS: between(1, 600).default(
      POOL_DEFAULTS.timeoutSeconds,
    ),
    ...S3_SETTINGS,
    RONDA_SMTP_URL: z
      .url({
        protocol: /^smtps?$/,
        hostname: /./,
        error: "Give a URL such as smtps://user:password@mail.example",
      })
      .optional(),
    RONDA_MAIL_FROM: z.email().optional(),
    RONDA_GOOGLE_CLIENT_ID: z
      .string()
      .endsWith(".apps.googleusercontent.com")
      .optional(),
    RONDA_GOOGLE_KEYS_URL: z
      .url({ protocol: /^https?$/ })
      .default("https://www.googleapis.com/oauth2/v3/certs"),
    RONDA_OUTBOUND_ALLOW: Addresses.default([]),
    RONDA_OUTBOUND_CA_FILE: z.string().optional(),
    RONDA_DNS_SERVERS: Servers.default([]),
    RONDA_NMAP_PATH: Program.optional(),
    RONDA_NUCLEI_PATH: Program.optional(),
    RONDA_RATE_LIMIT: z.enum(["on", "off"]).default("on"),
    RONDA_MAX_EVIDENCE_MB: between(1, 2000).default(100),
    RONDA_LOG_LEVEL: z.enum(["debug", "info", "warn", "error"]).optional(),
    RONDA_METRICS_PORT: between(0, 65_535).optional(),
    RONDA_METRICS_HOST: Host,
    RONDA_DRAIN_SECONDS: between(0, 600).default(0),
    RONDA_STOP_SECONDS: between(1, 3600).default(25),
  })
  .refine((given) => !given.RONDA_SMTP_URL || given.RONDA_MAIL_FROM, {
    path: ["RONDA_MAIL_FROM"],
    error: "It is needed with RONDA_SMTP_URL",
  })
  .refine((given) => !given.PORT || given.RONDA_METRICS_PORT !== given.PORT, {
    path: ["RONDA_METRICS_PORT"],
    error: "It must differ from PORT, which is public",
  });

export const SETTING_NAMES = Object.keys(Settings.shape);

export type Config = ReturnType<typeof readConfig>;

/** An empty setting counts as unset. */
export function readConfig(
  env: Record<string, string | undefined>,
  { isDemo = false } = {},
) {
  const given = Object.entries(env).filter(([, value]) => value);
  const { data, error } = Settings.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(
      ({ path, message }) =>
        `The setting ${String(path[0])} is wrong. ${message}.`,
    );
    throw new StartupError(problems.join("\n"));
  }

  const { RONDA_SMTP_URL: url, RONDA_MAIL_FROM: from } = data;
  return {
    isDemo,
    // The demo's password is published and its mailbox is open to all.
    host: isDemo ? LOOPBACK : data.RONDA_HOST,
    port: data.PORT,
    ...deploymentOf(data, `http://${LOOPBACK}:${data.PORT}`),
    trustedProxies: data.RONDA_TRUSTED_PROXIES,
    dataDir: resolve(data.RONDA_DATA_DIR),
    keysFile: resolve(
      data.RONDA_KEYS_FILE ?? join(data.RONDA_DATA_DIR, "keys.json"),
    ),
    databaseUrl: data.DATABASE_URL,
    postgres: {
      poolSize: data.RONDA_DATABASE_POOL,
      timeoutSeconds: data.RONDA_DATABASE_TIMEOUT_SECONDS,
    },
    s3: s3Of(data),
    smtp: url && from && !isDemo ? { url, from } : null,
    googleClientId: data.RONDA_GOOGLE_CLIENT_ID ?? null,
    googleKeysUrl: data.RONDA_GOOGLE_KEYS_URL,
    outbound: {
      allowed: data.RONDA_OUTBOUND_ALLOW,
      caFile: data.RONDA_OUTBOUND_CA_FILE,
      dnsServers: data.RONDA_DNS_SERVERS,
    },
    programs: { nmap: data.RONDA_NMAP_PATH, nuclei: data.RONDA_NUCLEI_PATH },
    isRateLimited: data.RONDA_RATE_LIMIT === "on",
    maxEvidenceBytes: data.RONDA_MAX_EVIDENCE_MB * MEGABYTE,
    logLevel: data.RONDA_LOG_LEVEL ?? (isDemo ? "warn" : "info"),
    monitor:
      data.RONDA_METRICS_PORT === undefined
        ? null
        : { host: data.RONDA_METRICS_HOST, port: data.RONDA_METRICS_PORT },
    drainSeconds: data.RONDA_DRAIN_SECONDS,
    stopSeconds: data.RONDA_STOP_SECONDS,
  };
}

export const isBehindHttps = ({ publicUrl }: Config) =>
  publicUrl.startsWith("https:");
