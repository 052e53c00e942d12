export { useFunds, useStatement, useTopUps } from "./endpoints";
export * from "./funds/company-funds";
export * from "./statement/company-statement";
export * from "./sum";
export * from "./top-ups/top-up-button";
export * from "./top-ups/top-up-status-tag";
export * from "./top-ups/top-up-table";
export * from "./top-ups/top-up-view";
export * from "./use-own-company-id";
