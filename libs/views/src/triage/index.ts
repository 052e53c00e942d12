export * from "./queue/queue-page";
export { queueLink } from "./queue/views";
export { ClockTag } from "./clocks/clock-tag";
