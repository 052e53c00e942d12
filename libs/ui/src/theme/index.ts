export type { Tone } from "./palette";
export * from "./ronda-theme-provider";
export { MONO_FONT } from "./typography";
export * from "./use-is-phone";
