import { eq } from "drizzle-orm";
import { users } from "../modules/accounts/accounts.table";
import { isBehindHttps } from "../platform/config";
import type { Context } from "../platform/context";

/** What works on a laptop, and is a mistake on a server. */
export async function warningsFor({ config, db }: Context): Promise<string[]> {
  const isHttps = isBehindHttps(config);
  return [
    !config.smtp &&
      "RONDA_SMTP_URL is not set, so mail waits in the queue and nobody can verify an address.",
    !isHttps &&
      `RONDA_PUBLIC_URL is not an https address. Links in mail lead to ${config.publicUrl}.`,
    isHttps &&
      !config.trustedProxies.length &&
      "RONDA_TRUSTED_PROXIES is not set, so everyone behind your proxy shares one rate limit.",
    !(await db.$count(users, eq(users.role, "superadmin"))) &&
      "There is no superadmin yet. Make one with ronda create-admin.",
  ].filter((warning) => warning !== false);
}
