import type { Handlers } from "../../platform/worker";

export const runEngine: Handlers["scan"] = async (ctx) => void ctx;
