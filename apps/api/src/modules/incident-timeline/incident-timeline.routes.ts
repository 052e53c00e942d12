import {
  addIncidentEvent,
  commentOnIncident,
  correctIncidentEvent,
  listTimeline,
  strikeIncidentEvent,
} from "@ronda/contract";
import { done, route } from "../../platform/http/route";
import { addIncidentComment } from "./add-comment";
import { addEvent, correctEvent, strikeEvent } from "./events";
import { timelineList } from "./incident-timeline.queries";

export const incidentTimelineRoutes = [
  route(listTimeline, (ctx, { actor, params, query }) =>
    timelineList(ctx, actor, params.id, query),
  ),

  route(commentOnIncident, (ctx, { actor, params, body }) =>
    done(addIncidentComment(ctx, actor, params.id, body.text)),
  ),

  route(addIncidentEvent, (ctx, { actor, params, body }) =>
    done(addEvent(ctx, actor, params.id, body)),
  ),

  route(correctIncidentEvent, (ctx, { actor, params, body }) =>
    done(correctEvent(ctx, actor, params.id, body)),
  ),

  route(strikeIncidentEvent, (ctx, { actor, params, body }) =>
    done(strikeEvent(ctx, actor, params.id, body.reason)),
  ),
];
