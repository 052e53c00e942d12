import { ErrorBody, type Endpoint } from "@ronda/contract";
import { z } from "zod";
import type { Address } from "./addresses";

const IdempotencyHeaders = z.looseObject({
  "idempotency-key": z.string().min(1).max(200).optional(),
});

/** What Fastify validates by, and the OpenAPI document is made from. */
export function schemaOf(endpoint: Endpoint, { roles }: Address) {
  const { access, params, query, body, encoding } = endpoint;
  const scheme = access === "source_key" ? "sourceKey" : "bearer";
  return {
    summary: endpoint.summary,
    description: describe(endpoint, roles),
    security: roles ? [{ [scheme]: [] }] : [],
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(endpoint.idempotent && { headers: IdempotencyHeaders }),
    ...(encoding && { consumes: CONTENT_TYPES[encoding] }),
    response: {
      ...(!endpoint.isDownload && {
        200: z.object({ data: endpoint.response }),
      }),
      default: ErrorBody,
    },
  };
}

function describe({ access, hourlyLimit }: Endpoint, roles: Address["roles"]) {
  const rule = typeof access === "string" ? null : access;
  return [
    access === "source_key" && "Needs a source's key.",
    roles?.length && `Roles: ${roles.join(", ")}.`,
    rule?.permission && `A company's member needs ${rule.permission}.`,
    rule?.inPerson && "Refused while impersonating.",
    hourlyLimit && `At most ${hourlyLimit} calls an hour.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const CONTENT_TYPES = {
  form: ["application/x-www-form-urlencoded", "application/json"],
  multipart: ["multipart/form-data"],
  raw: ["application/json", "application/x-ndjson", "text/plain"],
};
