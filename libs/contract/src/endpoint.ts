import type { Permission, Role, TokenScope } from "@ronda/domain";
import type { z } from "zod";

export const API_PREFIX = "/api";

/** What an account has yet to do before it may do anything else. */
export const HOLDS = ["verify_email", "set_up_two_factor"] as const;
export type Hold = (typeof HOLDS)[number];

/** Who may call. Which records they then see is each module's policy. */
export type Access =
  | "anyone"
  /** A source of alerts, by its key. No user's token will do. */
  | "source_key"
  | {
      roles: readonly Role[];
      /** Needed by a company's members and by API tokens. */
      permission?: Permission;
      /** Holds that do not bar this call. Any other does. */
      despite?: readonly Hold[];
      /** Refused to API tokens, and to staff who are impersonating the user. */
      inPerson?: true;
    };

export interface Endpoint {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** Under `/api`. `:role` stands for the audience of each role in `access`. */
  path: string;
  /** Other paths of the same call. */
  aliases?: readonly string[];
  summary: string;
  access: Access;
  /** Though no GET, it changes nothing, so a token's read scope opens it. */
  onlyReads?: true;
  /** For a write under a read permission: a token needs one of these too. */
  writesWith?: readonly TokenScope[];
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** What the answer holds under `data`. Fields not listed are not sent. */
  response: z.ZodType;
  /** How the body is sent, besides or instead of JSON. A `raw` one is left for its handler to read, whatever its type. */
  encoding?: "form" | "multipart" | "raw";
  /** The answer is a file's bytes, with no `data` around it. */
  isDownload?: true;
  /** In bytes, where the default is too small. */
  bodyLimit?: number;
  /** How many JSON values the body may hold, where the default is too few. */
  valueLimit?: number;
  /** Honours `Idempotency-Key`. */
  idempotent?: true;
  /** Calls an hour from one user or, without sign-in, one network address. */
  hourlyLimit?: number;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type Part = "params" | "query" | "body";

type OptionalPart<E> = E extends { query: z.ZodPrefault } ? "query" : never;

/** What a client sends. It may leave out a query that has a default. */
export type RequestOf<E extends Endpoint> = {
  [P in Exclude<Part, OptionalPart<E>> & keyof E]: z.input<E[P]>;
} & { [P in OptionalPart<E> & keyof E]?: z.input<E[P]> };

/** What a handler receives. */
export type InputOf<E extends Endpoint> = {
  [P in Part & keyof E]: z.output<E[P]>;
};

export type ResponseOf<E extends Endpoint> = z.output<E["response"]>;
