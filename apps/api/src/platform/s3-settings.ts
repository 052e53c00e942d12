import { z } from "zod";
import { StartupError } from "./startup-error";

export const S3_SETTINGS = {
  RONDA_S3_ENDPOINT: z
    .url({
      protocol: /^https?$/,
      hostname: /./,
      error: "Give a URL such as https://s3.example",
    })
    .optional(),
  RONDA_S3_BUCKET: z
    .string()
    .regex(/^[\w.-]{3,255}$/, "Give the bucket's name alone")
    .optional(),
  RONDA_S3_ACCESS_KEY_ID: z.string().optional(),
  RONDA_S3_SECRET_ACCESS_KEY: z.string().optional(),
  RONDA_S3_REGION: z
    .string()
    .regex(/^[a-z\d-]+$/i, "Give a name such as ap-southeast-3")
    .default("us-east-1"),
  RONDA_S3_PATH_STYLE: z.enum(["on", "off"]).default("on"),
};

const NEEDED = [
  "RONDA_S3_ENDPOINT",
  "RONDA_S3_BUCKET",
  "RONDA_S3_ACCESS_KEY_ID",
  "RONDA_S3_SECRET_ACCESS_KEY",
] as const;

export type S3Config = NonNullable<ReturnType<typeof s3Of>>;

/** Half of the settings must not mean that files quietly go to a folder. */
export function s3Of(settings: z.output<z.ZodObject<typeof S3_SETTINGS>>) {
  const given = NEEDED.find((name) => settings[name]);
  if (!given) return null;
  const needed = (name: (typeof NEEDED)[number]) => {
    if (settings[name]) return settings[name];
    throw new StartupError(
      `The setting ${name} is wrong. It is needed with ${given}.`,
    );
  };
  return {
    endpoint: needed("RONDA_S3_ENDPOINT"),
    bucket: needed("RONDA_S3_BUCKET"),
    credentials: {
      accessKeyId: needed("RONDA_S3_ACCESS_KEY_ID"),
      secretAccessKey: needed("RONDA_S3_SECRET_ACCESS_KEY"),
    },
    region: settings.RONDA_S3_REGION,
    forcePathStyle: settings.RONDA_S3_PATH_STYLE === "on",
  };
}
