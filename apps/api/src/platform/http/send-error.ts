import type { ErrorBody } from "@ronda/contract";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { notFound, Refusal, tooLarge, unavailable } from "../errors";
import { isOutage } from "../outage";
import { languageOf } from "./language";

/** Answers any error in the one shape, in the caller's language. */
export function sendError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { status, code, text, extras } = refusalFor(error, request);
  const language = languageOf(request);
  const body: ErrorBody = {
    message: text[language],
    code,
    errors: extras.problems?.map(({ field, text }) => ({
      field,
      message: text[language],
    })),
    data: extras.data,
  };
  if (extras.retryAfterSeconds) {
    reply.header("retry-after", extras.retryAfterSeconds);
  }
  reply.code(status).type("application/json").send(body);
}

function refusalFor(error: FastifyError | Refusal, request: FastifyRequest) {
  if (error instanceof Refusal) return error;
  if (isOutage(error)) {
    request.log.warn({ err: error }, "A request met an outage");
    return unavailable();
  }
  const { statusCode = 500 } = error;

  if (statusCode === 404) return notFound();
  if (statusCode === 413) {
    const kilobytes = request.routeOptions.bodyLimit / 1024;
    const limit =
      kilobytes < 1024 ? `${kilobytes} kB` : `${kilobytes / 1024} MB`;
    return tooLarge({
      en: `The request is larger than ${limit}.`,
      id: `Ukuran permintaan melebihi ${limit}.`,
    });
  }
  if (statusCode < 500) {
    return new Refusal(400, "malformed", {
      en: `The request could not be read: ${error.message}`,
      id: `Permintaan tidak dapat dibaca: ${error.message}`,
    });
  }

  request.log.error({ err: error }, "A request failed");
  return new Refusal(500, "internal", {
    en: "Something went wrong on our side. Please try again.",
    id: "Terjadi kesalahan di sistem kami. Silakan coba lagi.",
  });
}
