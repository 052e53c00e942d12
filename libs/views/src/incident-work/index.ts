export * from "./list-styles";
