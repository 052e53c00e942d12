import { expect, test } from "@playwright/test";
import { Itinerary, undeclared } from "./itinerary";

const ROUTES = ["/list/:type?", "/list/detail/:id", "/list/report/:id"].map(
  (path) => ({ path }),
);

function walk(links: Record<string, string[]>) {
  const itinerary = new Itinerary(ROUTES);
  const opened: string[] = [];
  for (let stop = itinerary.next(); stop; stop = itinerary.next()) {
    opened.push(stop.address);
    for (const link of links[stop.address] ?? []) itinerary.add(link);
  }
  return { opened, unreached: itinerary.unreached() };
}

test("the tour opens each tab, and records only until one has the link", () => {
  const details = ["/list/detail/1", "/list/detail/2", "/list/detail/3"];

  expect(
    walk({
      "/list": ["/list/vdp", ...details],
      "/list/detail/2": ["/list/report/2"],
    }),
  ).toEqual({
    opened: [
      "/list",
      "/list/vdp",
      "/list/detail/1",
      "/list/detail/2",
      "/list/report/2",
    ],
    unreached: [],
  });
});

test("the tour names a route that nothing links to", () => {
  expect(walk({ "/list": ["/list/detail/1"] }).unreached).toEqual([
    "/list/report/:id",
  ]);
});

test("a skipped route may be linked to, and is neither opened nor missed", () => {
  const itinerary = new Itinerary([
    { path: "/reset", isSkipped: true },
    { path: "/welcome/:id", isSkipped: true },
  ]);

  expect(itinerary.add("/reset")).toBe(true);
  expect(itinerary.next()).toBeUndefined();
  expect(itinerary.unreached()).toEqual([]);
});

test("a promised route is missed, even if another would match its address", () => {
  const kept = ["/list", "/list/:kind?", "/list/detail/:key"];
  const broken = ["/list/vdp", "/list/detail/:id?", "/list/detail/:id/:tab?"];

  expect(undeclared([...kept, ...broken], ROUTES)).toEqual(broken);
});
