export const CHECKLISTS_PATH = "/di/checklist";

/** The editor: of this checklist, or for a new one. */
export const editorPath = (id?: string) =>
  `${CHECKLISTS_PATH}/manage${id ? `/${id}` : ""}`;
