/** For a route's `page`, so that the screen loads only when it is visited. */
export const loadFindingPage = () =>
  import("./finding-page").then((m) => m.FindingPage);
