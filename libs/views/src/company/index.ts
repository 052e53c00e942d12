export * from "./company-profile-form";
export * from "./endpoints";
export * from "./use-own-company";
