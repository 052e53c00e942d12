export { AlertButtons } from "./actions/alert-buttons";
export { AlertBody } from "./detail/alert-body";
export { AlertTags } from "./alert-tags";
export { useAlert } from "./endpoints";
export { AlertTable } from "./list/alert-table";
