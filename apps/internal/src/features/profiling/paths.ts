export const PROFILING_PATH = "/di/profiling";
