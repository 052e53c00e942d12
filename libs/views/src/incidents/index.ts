export * from "./load-pages";
