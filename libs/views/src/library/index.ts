export * from "./endpoints";
export * from "./write-up-facts";
export * from "./write-up-picker";
