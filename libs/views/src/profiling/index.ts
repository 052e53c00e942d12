export * from "./count-entries";
export {
  useProfilingPrograms,
  useProfilingSummary,
  useReportEntries,
} from "./endpoints";
export * from "./entry-fields";
export * from "./entry-table";
export * from "./exposure-summary";
export * from "./profiling-panel";
export * from "./status-stats";
