import { accountRoutes } from "./modules/accounts/accounts.routes";
import { fileRoutes } from "./modules/files/files.routes";
import { findingRoutes } from "./modules/findings/findings.routes";
import { notificationRoutes } from "./modules/notifications/notifications.routes";
import { programRoutes } from "./modules/programs/programs.routes";
import { rankRoutes } from "./modules/ranks/ranks.routes";
import {
  referenceRoutes,
  type DemoFacts,
} from "./modules/reference/reference.routes";
import { sessionRoutes } from "./modules/sessions/sessions.routes";
import { walletRoutes } from "./modules/wallets/wallets.routes";
import type { Route } from "./platform/http/route";

export const allRoutes = (demo: DemoFacts): Route[] => [
  ...referenceRoutes(demo),
  ...sessionRoutes,
  ...accountRoutes,
  ...fileRoutes,
  ...programRoutes,
  ...findingRoutes,
  ...walletRoutes,
  ...rankRoutes,
  ...notificationRoutes,
];
