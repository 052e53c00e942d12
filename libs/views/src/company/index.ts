export * from "./company-profile-form";
export * from "./endpoints";
