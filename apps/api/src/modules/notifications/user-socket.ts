import {
  Id,
  type LiveTopic,
  type UserChannelClientEvents,
  type UserChannelServerEvents,
} from "@ronda/contract";
import { DEFAULT_LANGUAGE, isLanguage } from "@ronda/domain";
import { setTimeout as pause } from "node:timers/promises";
import type { Socket } from "socket.io";
import { coalesced } from "../../platform/coalesced";
import type { Context } from "../../platform/context";
import { isShutOut } from "../../platform/staff-access";
import { bearerTokenOf, identify } from "../sessions/identify";
import { TOPIC_RULES } from "./live-topics";

export type UserSocket = Socket<
  UserChannelClientEvents,
  UserChannelServerEvents
>;

export const watchersOf = (topic: LiveTopic, id: string) => `${topic} ${id}`;

export type Caller = NonNullable<Awaited<ReturnType<typeof identify>>>;

export async function callerOf(
  ctx: Context,
  { handshake: { auth, headers } }: UserSocket,
) {
  const token: unknown = auth.token ?? bearerTokenOf(headers.authorization);
  const language = isLanguage(auth.language) ? auth.language : DEFAULT_LANGUAGE;
  const given = typeof token === "string" ? token : "";
  const caller = await identify(ctx, given, language);
  return caller && isShutOut(ctx, caller.actor) ? null : caller;
}

/** The caller is identified afresh: access may have changed since connecting. */
export async function actorNow(ctx: Context, socket: UserSocket) {
  const caller = await callerOf(ctx, socket);
  if (caller && !caller.actor.hold) return caller.actor;
  socket.disconnect(true);
  return null;
}

/** Lets the socket watch one record of the topic. Gives what tells it of a change. */
export function serveWatch(
  ctx: Context,
  socket: UserSocket,
  topic: LiveTopic,
  report: (error: unknown) => void,
) {
  const { mayHear, pauseMs } = TOPIC_RULES[topic];
  let watched: string | undefined;

  async function tell(id: string) {
    const actor = await actorNow(ctx, socket);
    if (actor && (await mayHear(ctx, actor, id)))
      socket.emit(`${topic}:changed`, id);
  }

  const { request: nudge } = coalesced(async () => {
    if (!watched || !socket.connected) return;
    await tell(watched).catch(report);
    await pause(pauseMs, undefined, { ref: false });
  });
  socket.on(`${topic}:watch`, (id) => {
    if (watched) void socket.leave(watchersOf(topic, watched));
    watched = Id.safeParse(id).data;
    if (watched) void socket.join(watchersOf(topic, watched));
    nudge();
  });
  return nudge;
}
