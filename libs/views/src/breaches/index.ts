export { Countdown } from "./countdown";
