import pg from "pg";
import type { Listener } from "./db";

const RECONNECT_MS = 1000;

const ignore = () => {};

/**
 * Listens on a connection of its own, which it replaces whenever it ends. It
 * also asks for a sign of life, since a server that vanishes closes nothing.
 */
export async function keepListening(
  settings: pg.ClientConfig & { connectionTimeoutMillis: number },
  channel: string,
  closing: AbortSignal,
  listener: Listener & { onSilence(): void },
): Promise<void> {
  if (closing.aborted) return;
  const client = new pg.Client(settings);
  const end = () => void client.end();
  const resume = () =>
    void keepListening(settings, channel, closing, listener).then(
      listener.onGap,
      ignore,
    );

  let hasAnswered = true;
  const pulse = setInterval(() => {
    if (hasAnswered) {
      hasAnswered = false;
      client.query("select").then(() => (hasAnswered = true), ignore);
    } else {
      client.connection.stream.destroy();
      listener.onSilence();
    }
  }, settings.connectionTimeoutMillis).unref();

  closing.addEventListener("abort", end);
  client
    .on("error", ignore)
    .on("notification", ({ payload = "" }) => listener.onMessage(payload))
    .once("end", () => {
      clearInterval(pulse);
      closing.removeEventListener("abort", end);
      if (!closing.aborted) setTimeout(resume, RECONNECT_MS).unref();
    });
  try {
    await client.connect();
    await client.query(`listen ${pg.escapeIdentifier(channel)}`);
  } catch (error) {
    // A standby refuses to listen, and keeps the connection open.
    client.connection.stream.destroy();
    throw error;
  }
}
