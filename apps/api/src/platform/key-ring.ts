import { hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, readFile, rm, writeFile } from "node:fs/promises";
import { z } from "zod";
import { StartupError } from "./startup-error";

const KEY_BYTES = 32;

const Entry = z.object({ id: z.string().min(1), secret: z.base64().min(43) });
const KeyFile = z.object({ keys: z.tuple([Entry], Entry) });

export interface Key {
  id: string;
  bytes: Uint8Array;
}

/**
 * The first key signs and seals; the others still verify and open.
 * Each purpose gets its own derived key, so one's token is no use to another.
 */
export interface KeyRing {
  current(purpose: string): Key;
  all(purpose: string): Key[];
  find(purpose: string, id: string | undefined): Key | undefined;
}

/** Reads the ring, first making it with one random key if there is none. */
export async function openKeyRing(path: string): Promise<KeyRing> {
  if (!existsSync(path)) await createKeyFile(path);
  const { keys } = await readKeyFile(path);
  const derived = new Map<string, Key[]>();

  function all(purpose: string) {
    const found =
      derived.get(purpose) ?? keys.map((entry) => derive(purpose, entry));
    derived.set(purpose, found);
    return found;
  }

  return {
    current: (purpose) => derive(purpose, keys[0]),
    all,
    find: (purpose, id) => all(purpose).find((key) => key.id === id),
  };
}

function derive(purpose: string, { id, secret }: z.infer<typeof Entry>): Key {
  const material = Buffer.from(secret, "base64");
  return {
    id,
    bytes: new Uint8Array(hkdfSync("sha256", material, "", purpose, KEY_BYTES)),
  };
}

async function readKeyFile(path: string) {
  const text = await readFile(path, "utf8");
  try {
    return KeyFile.parse(JSON.parse(text));
  } catch {
    throw new StartupError(
      `${path} must hold {"keys": [{"id", "secret"}]}, each secret ${KEY_BYTES} bytes in base64.`,
    );
  }
}

/** Linked into place whole, so that processes starting together share one. */
async function createKeyFile(path: string) {
  const key = { id: "1", secret: randomBytes(KEY_BYTES).toString("base64") };
  const draft = `${path}.${randomUUID()}`;
  await writeFile(draft, JSON.stringify({ keys: [key] }, null, 2), {
    mode: 0o600,
    flush: true,
  });
  await link(draft, path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
  });
  await rm(draft);
}
