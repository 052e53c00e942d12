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
  remotes: z.record(z.enum(AUDIENCES), Remote),
  links: z.object({ docs: ExternalLink, terms: ExternalLink }).default({}),
});
export type Settings = z.infer<typeof Settings>;

export async function loadSettings(): Promise<Settings> {
  const response = await fetch("/config.json", { cache: "no-cache" });
  return Settings.parse(await response.json());
}
