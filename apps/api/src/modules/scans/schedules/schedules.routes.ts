import * as contract from "@ronda/contract";
import { done, route } from "../../../platform/http/route";
import { changeSchedule, deleteSchedule } from "./change-schedule";
import { createSchedules } from "./save-schedules";
import {
  findSchedule,
  presentSchedule,
  scheduleList,
  shownSchedules,
} from "./schedules.queries";

export const scheduleRoutes = [
  route(contract.listSchedules, (ctx, { actor, query }) =>
    scheduleList(ctx, actor, query),
  ),

  route(contract.createSchedules, async (ctx, { actor, params, body }) => {
    const ids = await createSchedules(ctx, actor, params.id, body);
    return { schedule: await shownSchedules(ctx, actor, ids) };
  }),

  route(contract.changeSchedule, async (ctx, { actor, params, body }) => {
    await changeSchedule(ctx, actor, params.id, body);
    const record = await findSchedule(ctx, actor, params.id);
    return { schedule: presentSchedule(actor, record) };
  }),

  route(contract.deleteSchedule, (ctx, { actor, params }) =>
    done(deleteSchedule(ctx, actor, params.id)),
  ),
];
