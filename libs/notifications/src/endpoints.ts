import {
  defineInfiniteQuery,
  defineMutation,
  defineQuery,
} from "@ronda/api-client";
import {
  listNotifications,
  readAllNotifications,
  readNotification,
} from "@ronda/contract";

const tags = ["Notification"] as const;

const useList = defineQuery(listNotifications, { provides: tags });

export function useInbox() {
  const { data } = useList({ query: { limit: 1 } });
  return {
    unread: data?.unread ?? 0,
    /** Undefined until it is known; null if there is none. */
    newestId: data && (data.usernotification[0]?._id ?? null),
  };
}

export const useNotificationPages = defineInfiniteQuery(listNotifications, {
  provides: tags,
});

export const useRead = defineMutation(readNotification, {
  invalidates: tags,
  silent: true,
});

export const useReadAll = defineMutation(readAllNotifications, {
  invalidates: tags,
});
