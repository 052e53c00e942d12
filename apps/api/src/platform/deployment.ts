import type { Audience } from "@ronda/domain";
import { z } from "zod";

const Origin = z
  .url({ protocol: /^https?$/, abort: true })
  .transform((text) => new URL(text))
  .refine(
    (url) => url.href === `${url.origin}/`,
    "Give the scheme and host alone, as in https://ronda.example",
  );

/** The settings that say where people reach this server, and who may. */
export const DEPLOYMENT_SETTINGS = {
  RONDA_PUBLIC_URL: Origin.optional(),
  RONDA_COMPANY_URL: Origin.optional(),
  RONDA_GUARDIAN_URL: Origin.optional(),
  RONDA_OFFICE_URL: Origin.optional(),
  RONDA_STAFF_ACCESS: z.enum(["on", "off"]).default("on"),
};

type Settings = z.output<z.ZodObject<typeof DEPLOYMENT_SETTINGS>>;

export function deploymentOf(settings: Settings, ownUrl: string) {
  const publicUrl = settings.RONDA_PUBLIC_URL?.origin ?? ownUrl;
  const portalUrls: Record<Audience, string> = {
    company: settings.RONDA_COMPANY_URL?.origin ?? publicUrl,
    guardian: settings.RONDA_GUARDIAN_URL?.origin ?? publicUrl,
    internal: settings.RONDA_OFFICE_URL?.origin ?? publicUrl,
  };
  return {
    /** For pages that need no account. A link into a portal takes its own URL. */
    publicUrl,
    portalUrls,
    admitsStaff: settings.RONDA_STAFF_ACCESS === "on",
  };
}
