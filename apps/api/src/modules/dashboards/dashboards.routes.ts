import {
  guardianDashboard,
  platformGrowth,
  staffQueues,
} from "@ronda/contract";
import { isAdmin } from "@ronda/domain";
import { route } from "../../platform/http/route";
import { adminQueues } from "./admin-queues";
import { growthOf } from "./growth";
import { guardianWork } from "./guardian-work";
import { moneyQueues } from "./money-queues";

export const dashboardRoutes = [
  route(guardianDashboard, (ctx, { actor }) => guardianWork(ctx, actor)),

  route(staffQueues, async (ctx, { actor }) => ({
    admin: isAdmin(actor.role) ? await adminQueues(ctx, actor) : null,
    finance: await moneyQueues(ctx, actor),
  })),

  route(platformGrowth, (ctx, { actor, query }) => growthOf(ctx, actor, query)),
];
