export { Bell } from "./bell";
export { loadNotificationsPage } from "./load-notifications-page";
export { toast } from "./toast";
export { Toaster } from "./toaster";
export { useLiveAlerts, useLiveChecklists, useLiveIncident } from "./watches";
