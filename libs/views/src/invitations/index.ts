export * from "./invitation-list";
