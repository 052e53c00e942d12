/** For a route's `page`: importing the whole library there would load all of it. */
export const loadProgramPage = () =>
  import("./detail/program-page").then((m) => m.ProgramPage);
