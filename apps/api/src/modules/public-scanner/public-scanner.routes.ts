import { gradeDomain } from "@ronda/contract";
import { route, type Route } from "../../platform/http/route";
import { grade } from "./grade";

export const publicScannerRoutes: Route[] = [
  route(gradeDomain, async (ctx, { body }) => ({
    report: await grade(ctx, body.domain),
  })),
];
