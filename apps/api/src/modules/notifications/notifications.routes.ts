import {
  listNotifications,
  readAllNotifications,
  readNotification,
} from "@ronda/contract";
import { route } from "../../platform/http/route";
import { markAllRead, markRead } from "./mark-read";
import { notificationList } from "./notifications.queries";

export const notificationRoutes = [
  route(listNotifications, (ctx, { actor, query }) =>
    notificationList(ctx, actor, query),
  ),

  route(readNotification, async (ctx, { actor, body }) => {
    await markRead(ctx, actor, body.notification_id);
    return {};
  }),

  route(readAllNotifications, async (ctx, { actor }) => {
    await markAllRead(ctx, actor);
    return {};
  }),
];
