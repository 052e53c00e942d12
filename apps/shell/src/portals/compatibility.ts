import { z } from "zod";

/** Each singleton's major and minor version, as in `19.3`. */
type Versions = Record<string, string>;

/** From the build: see `tools/federation/singletons.ts`. */
declare const SHELL_VERSIONS: Versions;

const Manifest = z.object({ requires: z.record(z.string(), z.string()) });

export interface Mismatch {
  name: string;
  required: string;
  offered: string | undefined;
}

export class IncompatibleRemote extends Error {
  constructor(readonly mismatches: Mismatch[]) {
    super(`The remote does not fit this shell: ${JSON.stringify(mismatches)}`);
  }
}

/** A shell serves a remote of the same major version, unless it is the older. */
export function mismatchesOf(requires: Versions, offers: Versions): Mismatch[] {
  return Object.entries(requires)
    .map(([name, required]) => ({ name, required, offered: offers[name] }))
    .filter(({ required, offered = "" }) => {
      const [major, minor] = required.split(".");
      const [ownMajor, ownMinor] = offered.split(".");
      return !(major === ownMajor && Number(minor) <= Number(ownMinor));
    });
}

export async function requireCompatible(folder: string): Promise<void> {
  const url = `${folder}/remote.json`;
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const { requires } = Manifest.parse(await response.json());
  const mismatches = mismatchesOf(requires, SHELL_VERSIONS);
  if (mismatches.length) throw new IncompatibleRemote(mismatches);
}
