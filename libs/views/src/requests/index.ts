export * from "./endpoints";
export * from "./estimate-breakdown";
export * from "./request-sent";
export * from "./request-status-tag";
export * from "./sizing-form";
export * from "./use-request-columns";
export { useTexts as useRequestTexts } from "./texts";
