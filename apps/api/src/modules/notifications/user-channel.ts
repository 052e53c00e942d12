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
import { followsChecklists } from "../checklists/checklist-records";
import { bearerTokenOf, identify } from "../sessions/identify";
import { markRead } from "./mark-read";
import { notificationList } from "./notifications.queries";

type Events = [UserChannelClientEvents, UserChannelServerEvents];
type UserSocket = Socket<Events[0], Events[1]>;
type Subject = "list" | "checklists";

const NEWEST = listNotifications.query.parse({});
const MAX_MESSAGE_BYTES = 4096;

/**
 * Each process serves its own sockets, and hears from the database whose list
 * or which checklists have changed. It then reads as that socket's user, like
 * any request.
 */
export function serveUserChannel(app: FastifyInstance, ctx: Context): void {
  const io = new Server<Events[0], Events[1]>(app.server, {
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
  const channel = io.of(USER_CHANNEL);
  const pushers = new WeakMap<UserSocket, Record<Subject, () => void>>();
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
    let watched: string | undefined;
    const { request: nudge } = coalesced(() =>
      pushChange(ctx, socket, watched).catch(report),
    );
    pushers.set(socket, { list: push, checklists: nudge });
    socket.on("checklist:watch", (id) => {
      if (watched) void socket.leave(watchersOf(watched));
      watched = Id.safeParse(id).data;
      if (watched) void socket.join(watchersOf(watched));
      nudge();
    });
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
      if (socket) pushers.get(socket)?.[subject]();
    }
  };
  const { rooms } = channel.adapter;
  ctx.signals.received
    .on("notifications_changed", (id) => pushTo("list", rooms.get(id)))
    .on("checklist_changed", (id) =>
      pushTo("checklists", rooms.get(watchersOf(id))),
    )
    .on("session_ended", (id) => channel.in(id).disconnectSockets(true))
    .on("gap", () => {
      pushTo("list", channel.sockets.keys());
      pushTo("checklists", channel.sockets.keys());
    });

  // Closing the transports, and not the sockets, makes clients reconnect.
  app.addHook("preClose", async () => void io.engine.close());
}

const watchersOf = (programId: string) => `checklists ${programId}`;

type Caller = NonNullable<Awaited<ReturnType<typeof identify>>>;

function callerOf(ctx: Context, { handshake: { auth, headers } }: UserSocket) {
  const token: unknown = auth.token ?? bearerTokenOf(headers.authorization);
  const language = isLanguage(auth.language) ? auth.language : DEFAULT_LANGUAGE;
  return identify(ctx, typeof token === "string" ? token : "", language);
}

/** The caller is identified afresh: access may have changed since connecting. */
async function actorNow(ctx: Context, socket: UserSocket) {
  const caller = await callerOf(ctx, socket);
  if (caller && !caller.actor.hold) return caller.actor;
  socket.disconnect(true);
  return null;
}

async function pushChange(
  ctx: Context,
  socket: UserSocket,
  programId?: string,
) {
  if (!programId) return;
  const actor = await actorNow(ctx, socket);
  if (actor && (await followsChecklists(ctx, actor, programId)))
    socket.emit("checklist:changed", programId);
}

async function pushList(ctx: Context, socket: UserSocket): Promise<void> {
  const actor = await actorNow(ctx, socket);
  if (!actor) return;
  const list = await notificationList(ctx, actor, NEWEST);
  socket.emit("notification:list", {
    count: list.unread,
    notification: list.usernotification,
  });
}
