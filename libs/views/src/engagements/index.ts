export * from "./credit/credit-card";
