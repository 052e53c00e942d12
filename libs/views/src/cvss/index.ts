export * from "./cvss-field";
