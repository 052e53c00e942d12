export const loadNotificationsPage = () =>
  import("./notifications-page").then((module) => module.NotificationsPage);
