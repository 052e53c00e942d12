export * from "./finding-pane";
export * from "./load-finding-page";
