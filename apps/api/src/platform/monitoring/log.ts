import type { FastifyBaseLogger } from "fastify";
import pino from "pino";
import type { Config } from "../config";
import { describeError } from "./describe-error";

export type Log = FastifyBaseLogger;

const STDERR = 2;

/** One JSON object a line. Each is written at once, so a crash loses none. */
export function openLog({ logLevel }: Config): Log {
  return pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    pino.destination({ dest: STDERR, sync: true }),
  );
}

/** Node would print these as text, with every field of the error. */
export function logProcessFaults(log: Log): void {
  process
    .removeAllListeners("warning")
    .on("warning", (err) => log.warn({ err }, "Node gave a warning"))
    .on("uncaughtException", (err) => {
      log.fatal({ err }, "The process failed");
      process.exit(1);
    });
}
