export * from "./two-factor-setup";
