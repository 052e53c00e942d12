export const LIBRARY_PATH = "/di/library";

/** The editor: of this write-up, or for a new one. */
export const writeUpPath = (id?: string) =>
  `${LIBRARY_PATH}/manage${id ? `/${id}` : ""}`;
