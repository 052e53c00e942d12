import { audienceOf, homePath, settingsPath, type Role } from "@ronda/domain";
import { notificationsPath } from "../portals/portals";

/** The root, and addresses in old links. Each leads to the user's own page. */
export const REDIRECTS: Record<string, (role: Role) => string> = {
  "/": homePath,
  "/r/profile": (role) => settingsPath(audienceOf(role)),
  "/c/wallet": (role) => (role === "guardian" ? "/dg/wallet" : homePath(role)),
  "/c/notification": (role) => notificationsPath(audienceOf(role)),
};
