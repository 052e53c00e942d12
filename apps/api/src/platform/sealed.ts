import { compactDecrypt, CompactEncrypt } from "jose";
import type { Context } from "./context";

/** A kind of secret at rest (a JWE), under its own key from the ring. */
export function sealed(purpose: string) {
  function seal({ keys }: Context, secret: string | Uint8Array) {
    const key = keys.current(purpose);
    return new CompactEncrypt(Buffer.from(secret))
      .setProtectedHeader({ alg: "dir", enc: "A256GCM", kid: key.id })
      .encrypt(key.bytes);
  }

  async function openBytes(
    { keys }: Pick<Context, "keys">,
    box: string | Uint8Array,
  ) {
    const { plaintext } = await compactDecrypt(box, ({ kid }) => {
      const key = keys.find(purpose, kid);
      if (!key) throw new Error(`keys.json has no key with the id ${kid}`);
      return key.bytes;
    });
    return Buffer.from(plaintext);
  }

  const open = async (ctx: Pick<Context, "keys">, box: string) =>
    (await openBytes(ctx, box)).toString();

  return { seal, open, openBytes };
}
