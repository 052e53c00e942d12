import type { Endpoint, InputOf, ResponseOf } from "@ronda/contract";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Actor } from "../actor";
import type { Context } from "../context";
import type { Sender } from "../sender";

type Call<E extends Endpoint> = InputOf<E> & {
  actor: E["access"] extends string ? null : Actor;
  sender: E["access"] extends "source_key" ? Sender : null;
  /** Before it waited for anything. */
  arrivedAt: Date;
  /** For cookies, uploads and downloads. */
  request: FastifyRequest;
  reply: FastifyReply;
};

export interface Route {
  endpoint: Endpoint;
  handle(ctx: Context, call: unknown): Promise<unknown>;
}

/** Binds an endpoint to a handler, which gets checked input and an actor. */
export function route<E extends Endpoint>(
  endpoint: E,
  handle: (ctx: Context, call: Call<E>) => Promise<ResponseOf<E>>,
): Route {
  return { endpoint, handle };
}

/** The empty answer of a command, once it has run. */
export async function done(command: Promise<unknown>) {
  await command;
  return {};
}
