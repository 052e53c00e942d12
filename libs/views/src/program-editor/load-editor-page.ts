/** For a route's `page`, so that the editor loads only when it is visited. */
export const loadProgramEditorPage = () =>
  import("./editor-page").then((m) => m.BountyEditorPage);

export const loadEngagementEditorPage = () =>
  import("./editor-page").then((m) => m.EngagementEditorPage);
