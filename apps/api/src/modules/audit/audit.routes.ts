import { listAudit } from "@ronda/contract";
import { route } from "../../platform/http/route";
import { auditList } from "./audit.queries";

export const auditRoutes = [
  route(listAudit, (ctx, { actor, query }) => auditList(ctx, actor, query)),
];
