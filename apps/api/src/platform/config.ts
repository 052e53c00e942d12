import { resolve } from "node:path";
import { z } from "zod";
import { StartupError } from "./startup-error";

const MEGABYTE = 1024 * 1024;

const Settings = z.object({
  PORT: z.coerce.number().int().min(0).max(65_535).default(4200),
  RONDA_DATA_DIR: z.string().default(".data"),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  RONDA_RATE_LIMIT: z.enum(["on", "off"]).default("on"),
  RONDA_MAX_EVIDENCE_MB: z.coerce.number().int().min(1).max(2000).default(100),
});

export type Config = ReturnType<typeof readConfig>;

/** An empty setting counts as unset. */
export function readConfig(env: Record<string, string | undefined>) {
  const given = Object.entries(env).filter(([, value]) => value);
  const { data, error } = Settings.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(
      (issue) => `The setting ${issue.path.join()} is wrong. ${issue.message}.`,
    );
    throw new StartupError(problems.join("\n"));
  }
  return {
    port: data.PORT,
    dataDir: resolve(data.RONDA_DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    isRateLimited: data.RONDA_RATE_LIMIT === "on",
    maxEvidenceBytes: data.RONDA_MAX_EVIDENCE_MB * MEGABYTE,
  };
}
