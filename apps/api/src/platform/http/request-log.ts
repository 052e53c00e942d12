import { API_PREFIX, health } from "@ronda/contract";
import {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from "fastify";
import { EventEmitter } from "node:events";
import { REQUEST_ID_HEADER } from "./request-id";

interface Answer {
  method: string;
  route: string;
  status: number;
  ms: number;
}

const PROBES = API_PREFIX + health.path;

export const answersOf = (app: FastifyInstance) =>
  app.getDecorator<RequestLog["answers"]>("answers");

/**
 * One line a request, with its route's pattern. Tokens travel in URLs, so each
 * of Fastify's own lines that would name the URL is silenced or replaced.
 */
export class RequestLog extends LogController {
  readonly answers = new EventEmitter<{ answer: [Answer] }>();

  constructor() {
    super({ disableRequestLogging: true, requestIdLogLabel: "request_id" });
  }

  // Unlike a hook, this also runs for a URL that cannot be routed.
  override incomingRequest(request: FastifyRequest, reply: FastifyReply) {
    reply.header(REQUEST_ID_HEADER, request.id);
  }

  override requestCompleted(
    _: unknown,
    request: FastifyRequest,
    reply: FastifyReply,
  ) {
    const answer = {
      method: request.method,
      route: request.routeOptions.url ?? "none",
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime * 10) / 10,
    };
    this.answers.emit("answer", answer);
    const level = answer.route.startsWith(PROBES) ? "debug" : "info";
    request.log[level]({ ...answer, ip: request.ip }, "Answered");
  }

  override streamError(err: NodeJS.ErrnoException, request: FastifyRequest) {
    // The caller went away.
    if (err.code === "ERR_STREAM_PREMATURE_CLOSE") return;
    request.log.error({ err }, "A download broke off");
  }

  override replyAlreadySent(_: unknown, request: FastifyRequest) {
    request.log.warn("A request was answered twice");
  }

  override headersAlreadySent(_: unknown, request: FastifyRequest) {
    request.log.warn("A request was answered twice");
  }

  override serverListening() {}
}
