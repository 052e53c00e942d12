import type { Feature } from "@ronda/views";

export const feature: Feature = {
  routes: [
    {
      // One route, so that the form stays as it is when a first draft is saved.
      path: "/dg/program/report/:id/:report_id?",
      roles: ["guardian"],
      page: () => import("./report-page").then((m) => m.ReportPage),
    },
  ],
};
