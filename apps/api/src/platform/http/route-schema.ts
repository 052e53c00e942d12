import { ErrorBody, scopesToCall, type Endpoint } from "@ronda/contract";
import { apiAreaOf } from "@ronda/domain";
import { z } from "zod";
import type { Address } from "./addresses";

const IdempotencyHeaders = z.looseObject({
  "idempotency-key": z.string().min(1).max(200).optional(),
});

/** What Fastify validates by, and the OpenAPI document is made from. */
export function schemaOf(endpoint: Endpoint, { roles }: Address) {
  const { params, query, body, encoding } = endpoint;
  return {
    summary: endpoint.summary,
    description: describe(endpoint),
    tags: [apiAreaOf(endpoint.path).en],
    security: securityOf(endpoint, roles),
    "x-roles": roles ?? [],
    ...(endpoint.isDownload && { "x-download": true }),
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

/** Any one of these lets a caller in. */
function securityOf(
  endpoint: Endpoint,
  roles: Address["roles"],
): Record<string, string[]>[] {
  if (!roles) return [];
  if (endpoint.access === "source_key") return [{ sourceKey: [] }];
  const ways = roles.flatMap((role) => scopesToCall(endpoint, role));
  const distinct = new Map(ways.map((way) => [way.join(), { apiToken: way }]));
  return [{ bearer: [] }, ...distinct.values()];
}

function describe({ access, hourlyLimit }: Endpoint) {
  const rule = typeof access === "string" ? null : access;
  return [
    access === "source_key" && "Needs a source's key.",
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
