export { Countdown } from "./countdown";
export * from "./clock-row";
