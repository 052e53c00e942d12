/** For a route's `page`: importing the whole library there would load all of it. */
export const loadChecklistPage = () =>
  import("./checklist-page").then((m) => m.ChecklistPage);
