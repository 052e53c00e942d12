export * from "./delete-project-button";
export * from "./endpoints";
export * from "./open-by-severity";
export * from "./project-trend";
export * from "./use-follow-projects";
