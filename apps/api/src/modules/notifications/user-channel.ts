import {
  Id,
  listNotifications,
  USER_CHANNEL,
  type UserChannelClientEvents,
  type UserChannelServerEvents,
} from "@ronda/contract";
import { DEFAULT_LANGUAGE, isLanguage } from "@ronda/domain";
import type { FastifyInstance } from "fastify";
import { Server, type Socket } from "socket.io";
import { coalesced } from "../../platform/coalesced";
import type { Context } from "../../platform/context";
import { Refusal } from "../../platform/errors";
import { loggable } from "../../platform/http/send-error";
import { bearerTokenOf, identify } from "../sessions/identify";
import { markRead } from "./mark-read";
import { notificationList } from "./notifications.queries";

type Events = [UserChannelClientEvents, UserChannelServerEvents];
type UserSocket = Socket<Events[0], Events[1]>;

const NEWEST = listNotifications.query.parse({});
const MAX_MESSAGE_BYTES = 4096;

/**
 * Each process serves its own sockets, and hears from the database whose list
 * has changed. The list is then read as that socket's user, like any request.
 */
export function serveUserChannel(app: FastifyInstance, ctx: Context): void {
  const io = new Server<Events[0], Events[1]>(app.server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
  const channel = io.of(USER_CHANNEL);
  const pushers = new WeakMap<UserSocket, () => void>();
  const report = (error: unknown) => {
    if (error instanceof Refusal) return;
    app.log.error({ err: loggable(error) }, "The user channel failed");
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
    const { request: push } = coalesced(() =>
      pushList(ctx, socket).catch(report),
    );
    pushers.set(socket, push);
    socket.on("subscribe", push).on("notification:list", push);
    socket.on("notification:opened", (id) => {
      if (Id.safeParse(id).success) markRead(ctx, actor, id).catch(report);
    });

    const lifetime = expiresAt.getTime() - ctx.now().getTime();
    const expiry = setTimeout(() => socket.disconnect(true), lifetime);
    socket.on("disconnect", () => clearTimeout(expiry));
  });

  const pushTo = (sockets: Iterable<string> = []) => {
    for (const id of sockets) {
      const socket = channel.sockets.get(id);
      if (socket) pushers.get(socket)?.();
    }
  };
  ctx.signals.received
    .on("notifications_changed", (id) => pushTo(channel.adapter.rooms.get(id)))
    .on("session_ended", (id) => channel.in(id).disconnectSockets(true))
    .on("gap", () => pushTo(channel.sockets.keys()));

  // Closing the transports, and not the sockets, makes clients reconnect.
  app.addHook("preClose", async () => void io.engine.close());
}

type Caller = NonNullable<Awaited<ReturnType<typeof identify>>>;

function callerOf(ctx: Context, { handshake: { auth, headers } }: UserSocket) {
  const token: unknown = auth.token ?? bearerTokenOf(headers.authorization);
  const language = isLanguage(auth.language) ? auth.language : DEFAULT_LANGUAGE;
  return identify(ctx, typeof token === "string" ? token : "", language);
}

/** The caller is identified afresh: access may have changed since connecting. */
async function pushList(ctx: Context, socket: UserSocket): Promise<void> {
  const caller = await callerOf(ctx, socket);
  if (!caller || caller.actor.hold) return void socket.disconnect(true);
  const list = await notificationList(ctx, caller.actor, NEWEST);
  socket.emit("notification:list", {
    count: list.unread,
    notification: list.usernotification,
  });
}
