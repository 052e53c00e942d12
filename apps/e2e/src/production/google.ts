import type { Page } from "@playwright/test";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { once } from "node:events";
import { createServer } from "node:http";

/** Stands in for Google: a key set on loopback, and a consent page that agrees. */
export async function standInForGoogle() {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const keySet = JSON.stringify({ keys: [await exportJWK(publicKey)] });
  const server = createServer((_, response) => response.end(keySet));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as { port: number };

  return {
    settings: {
      RONDA_GOOGLE_CLIENT_ID: "1-ronda.apps.googleusercontent.com",
      RONDA_GOOGLE_KEYS_URL: `http://127.0.0.1:${port}`,
    },

    /** The request is answered in the browser, and never leaves it. */
    consentAs: (page: Page, person: { email: string; name: string }) =>
      page.route("https://accounts.google.com/**", async (route) => {
        const asked = Object.fromEntries(
          new URL(route.request().url()).searchParams,
        );
        const id_token = await new SignJWT({
          ...person,
          email_verified: true,
          nonce: asked.nonce,
        })
          .setProtectedHeader({ alg: "RS256" })
          .setIssuer("https://accounts.google.com")
          .setAudience(asked.client_id)
          .setSubject(person.email)
          .setExpirationTime("1h")
          .sign(privateKey);
        const answer = new URLSearchParams({ id_token, state: asked.state });
        const location = `${asked.redirect_uri}#${answer}`;
        await route.fulfill({ status: 302, headers: { location } });
      }),

    close: () => server.close().closeAllConnections(),
  };
}
