import { z } from "zod";

const Origin = z
  .url({ protocol: /^https?$/, abort: true })
  .transform((text) => new URL(text))
  .refine(
    (url) => url.href === `${url.origin}/`,
    "Give the scheme and host alone, as in https://ronda.example",
  );

/** The settings that say where people reach this server. */
export const DEPLOYMENT_SETTINGS = {
  RONDA_PUBLIC_URL: Origin.optional(),
};

type Settings = z.output<z.ZodObject<typeof DEPLOYMENT_SETTINGS>>;

export function deploymentOf(settings: Settings, ownUrl: string) {
  return { publicUrl: settings.RONDA_PUBLIC_URL?.origin ?? ownUrl };
}
