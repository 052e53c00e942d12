import {
  loadRemote,
  registerRemotes,
} from "@module-federation/enhanced/runtime";
import type { Audience } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { publishRoutes } from "../routing/publish-routes";

const TIMEOUT_MS = 15_000;

const attempted = new Set<Audience>();

/** Fetches a remote from the folder at `url`. Each call starts afresh. */
export async function loadFeatures(
  name: Audience,
  url: string,
): Promise<Feature[]> {
  // A browser would join a second request for one address to the hung first.
  const query = attempted.has(name) ? `?retry=${Date.now()}` : "";
  attempted.add(name);
  const entry = `${url.replace(/\/$/, "")}/remote-entry.js${query}`;
  registerRemotes([{ name, entry }], { force: true });

  const remote = await Promise.race([
    loadRemote<{ features: Feature[] }>(`${name}/features`),
    new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null)),
  ]);
  if (!remote) throw new Error(`The ${name} remote did not answer in time.`);
  publishRoutes(remote.features.flatMap((feature) => feature.routes));
  return remote.features;
}
