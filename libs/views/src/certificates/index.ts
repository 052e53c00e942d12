export * from "./certificate-register";
export * from "./verification-view";
