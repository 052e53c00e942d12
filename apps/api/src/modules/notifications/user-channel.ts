import {
  Id,
  LIVE_TOPICS,
  USER_CHANNEL,
  type LiveTopic,
  type UserChannelClientEvents,
  type UserChannelServerEvents,
} from "@ronda/contract";
import type { FastifyInstance } from "fastify";
import { randomInt } from "node:crypto";
import { Server } from "socket.io";
import { coalesced } from "../../platform/coalesced";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import { inLine } from "../../platform/in-line";
import { markRead } from "./mark-read";
import { bellOf } from "./notifications.queries";
import {
  actorNow,
  callerOf,
  serveWatch,
  watchersOf,
  type Caller,
  type UserSocket,
} from "./user-socket";

type Subject = "list" | LiveTopic;

/** So that news for thousands leaves connections for requests. */
const READS_AT_ONCE = 4;
const MAX_MESSAGE_BYTES = 4096;

/**
 * Each process serves its own sockets, and hears from the database whose list
 * or which watched record has changed. It then reads as that socket's user, like
 * any request.
 */
export function serveUserChannel(app: FastifyInstance, ctx: Context): void {
  const io = new Server<UserChannelClientEvents, UserChannelServerEvents>(
    app.server,
    {
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
    },
  );
  const channel = io.of(USER_CHANNEL);
  app.decorate("countSockets", () => channel.sockets.size);
  const pushers = new WeakMap<UserSocket, Map<Subject, () => void>>();
  const report = (error: unknown) => {
    if (error instanceof Refusal) return;
    app.log.error({ err: error }, "The user channel failed");
  };

  io.use((_, next) => next(new Error("not_found")));
  channel.use((socket, next) => {
    callerOf(ctx, socket).then(
      (caller) => {
        if (!caller || caller.actor.hold)
          return next(new Error("not_signed_in"));
        socket.data = caller;
        next();
      },
      (error) => {
        report(error);
        next(new Error("internal"));
      },
    );
  });

  channel.on("connection", (socket) => {
    const { actor, sessionId, expiresAt } = socket.data as Caller;
    void socket.join([actor.id, sessionId]);

    // One at a time, so that lists arrive in order.
    const line = `bells ${randomInt(READS_AT_ONCE)}`;
    const { request: push } = coalesced(() =>
      inLine(line, () => pushList(ctx, socket)).catch(report),
    );
    const nudges = LIVE_TOPICS.map(
      (topic) => [topic, serveWatch(ctx, socket, topic, report)] as const,
    );
    pushers.set(socket, new Map([["list", push], ...nudges]));
    socket.on("subscribe", push).on("notification:list", push);
    socket.on("notification:opened", (id) => {
      if (Id.safeParse(id).success) markRead(ctx, actor, id).catch(report);
    });

    const lifetime = expiresAt.getTime() - ctx.now().getTime();
    const expiry = setTimeout(() => socket.disconnect(true), lifetime);
    socket.on("disconnect", () => clearTimeout(expiry));
  });

  const pushTo = (subject: Subject, sockets: Iterable<string> = []) => {
    for (const id of sockets) {
      const socket = channel.sockets.get(id);
      if (socket) pushers.get(socket)?.get(subject)?.();
    }
  };
  const { rooms } = channel.adapter;
  ctx.signals.received
    .on("notifications_changed", (id) => pushTo("list", rooms.get(id)))
    .on("session_ended", (id) => channel.in(id).disconnectSockets(true))
    .on("gap", () => {
      for (const subject of ["list", ...LIVE_TOPICS] as const)
        pushTo(subject, channel.sockets.keys());
    });
  for (const topic of LIVE_TOPICS)
    ctx.signals.received.on(`${topic}_changed`, (id: string) =>
      pushTo(topic, rooms.get(watchersOf(topic, id))),
    );

  // Closing the transports, and not the sockets, makes clients reconnect.
  app.addHook("preClose", async () => void io.engine.close());
}

async function pushList(ctx: Context, socket: UserSocket): Promise<void> {
  const actor = await actorNow(ctx, socket);
  if (actor) socket.emit("notification:list", await bellOf(ctx, actor));
}
