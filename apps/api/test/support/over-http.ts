import { clientOf } from "./client";

/** The same user, calling a real server. */
export function at({ url: origin }, { actor, token }) {
  async function inject({ method, url, headers, payload }) {
    const isJson = payload && !(payload instanceof FormData);
    const response = await fetch(origin + url, {
      method,
      headers: {
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
      body: isJson ? JSON.stringify(payload) : payload,
    });
    const rawPayload = Buffer.from(await response.arrayBuffer());
    return {
      statusCode: response.status,
      headers: Object.fromEntries(response.headers),
      rawPayload,
      json: () => JSON.parse(rawPayload.toString()),
    };
  }
  return clientOf({ inject }, actor, token);
}

/** Where a process serves its metrics and probes. */
export const monitorOf = (process) =>
  process.log().find(({ msg }) => msg === "Ready").monitor;

/** Each series' value, by its name and labels. */
export async function metricsOf(process) {
  const text = await (await fetch(`${monitorOf(process)}/metrics`)).text();
  const samples = [...text.matchAll(/^([^#\n].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, +value]));
}
