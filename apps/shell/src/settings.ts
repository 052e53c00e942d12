import { AUDIENCES } from "@ronda/domain";
import { z } from "zod";

const Remote = z.object({
  /** The folder that holds the remote's `remote-entry.js`. */
  url: z.string().min(1),
  maintenance: z.boolean().default(false),
});
export type Remote = z.infer<typeof Remote>;

const ExternalLink = z.url({ protocol: /^https?$/ }).nullish();

/** `config.json`, which an operator edits with no need of a build. */
const Settings = z.object({
  api: z.string().min(1),
  /** A deployment may leave any out. */
  remotes: z.partialRecord(z.enum(AUDIENCES), Remote),
  links: z.object({ docs: ExternalLink, terms: ExternalLink }).default({}),
});
export type Settings = z.infer<typeof Settings>;

export class SettingsError extends Error {
  constructor(readonly problems: string[]) {
    super(`config.json is wrong. ${problems.join(". ")}`);
  }
}

export async function loadSettings(): Promise<Settings> {
  const response = await fetch("/config.json", { cache: "no-cache" });
  if (!response.ok) {
    const problem = `GET /config.json: ${response.status}`;
    const isOutage = response.status >= 500;
    throw isOutage ? new Error(problem) : new SettingsError([problem]);
  }
  const json: unknown = await response.json().catch((error: unknown) => {
    throw error instanceof SyntaxError
      ? new SettingsError([error.message])
      : error;
  });
  const { data, error } = Settings.safeParse(json);
  if (data) return data;
  throw new SettingsError(
    error.issues.map(
      ({ path, message }) => `${path.join(".") || "config.json"}: ${message}`,
    ),
  );
}
