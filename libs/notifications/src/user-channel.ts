import { invalidate } from "@ronda/api-client";
import { credentials, renew } from "@ronda/auth";
import {
  LIVE_TOPICS,
  USER_CHANNEL,
  type LiveTopic,
  type UserChannelClientEvents,
  type UserChannelServerEvents,
} from "@ronda/contract";
import i18next from "i18next";
import { io, type Socket } from "socket.io-client";
import { refresh, watchedId, watchedTopics, watching } from "./watches";

const RETRY_MS = 5_000;

/** Keeps a socket open until `signal` aborts. */
export function openUserChannel(
  signal: AbortSignal,
  onStatus: (isConnected: boolean) => void,
): void {
  let token = "";
  const socket: Socket<UserChannelServerEvents, UserChannelClientEvents> = io(
    USER_CHANNEL,
    {
      // Long polling would tie each browser to one server process.
      transports: ["websocket"],
      auth: (send) => {
        token = credentials()?.token ?? "";
        send({ token, language: i18next.language });
      },
    },
  );

  // Socket.IO reconnects by itself after a dropped line, but not once the
  // server has refused the token, which it does when that expires.
  async function reconnect() {
    if (socket.active || signal.aborted) return;
    try {
      if ((await renew(token)) && !signal.aborted) socket.connect();
    } catch {
      reconnectLater();
    }
  }

  function reconnectLater() {
    setTimeout(() => void reconnect(), RETRY_MS);
  }

  function watch(topic: LiveTopic) {
    if (socket.connected) socket.emit(`${topic}:watch`, watchedId(topic));
  }

  socket.on("connect", () => {
    onStatus(true);
    watchedTopics().forEach(watch);
    // Whatever happened while the line was down.
    invalidate(["Notification"]);
  });
  socket.on("disconnect", () => {
    onStatus(false);
    void reconnect();
  });
  socket.on("connect_error", () => {
    if (!socket.active) reconnectLater();
  });
  socket.on("notification:list", () => invalidate(["Notification"]));
  for (const topic of LIVE_TOPICS) {
    socket.on(`${topic}:changed`, () => refresh(topic));
    watching.addEventListener(topic, () => watch(topic), { signal });
  }
  signal.addEventListener("abort", () => socket.disconnect());
}
