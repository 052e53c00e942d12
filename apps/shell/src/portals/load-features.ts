import {
  loadRemote,
  registerRemotes,
} from "@module-federation/enhanced/runtime";
import type { Audience } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { publishRoutes } from "../routing/publish-routes";
import { requireCompatible } from "./compatibility";

const TIMEOUT_MS = 15_000;

export class RemoteTimeout extends Error {}

/** Fetches a remote from the folder at `url`, forgetting any earlier failure. */
export async function loadFeatures(
  name: Audience,
  url: string,
): Promise<Feature[]> {
  const remote = await Promise.race([
    loadIfCompatible(name, url.replace(/\/$/, "")),
    new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null)),
  ]);
  if (!remote) {
    throw new RemoteTimeout(`The ${name} remote did not answer in time.`);
  }
  publishRoutes(remote.features.flatMap((feature) => feature.routes));
  return remote.features;
}

async function loadIfCompatible(name: Audience, folder: string) {
  await requireCompatible(folder);
  const entry = `${folder}/remote-entry.js`;
  registerRemotes([{ name, entry }], { force: true });
  return loadRemote<{ features: Feature[] }>(`${name}/features`);
}
