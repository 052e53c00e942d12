import { fieldProblemsOf, type Endpoint } from "@ronda/contract";
import type { FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { invalidFields, malformed, notFound } from "../errors";

/** A bad body is a 422, a bad id in the path a 404, anything else a 400. */
export function validatorFor(
  endpoint: Endpoint,
): FastifySchemaCompiler<unknown> {
  return ({ schema, httpPart }) =>
    (input: unknown) => {
      // The handler of an upload or a raw body checks it as it reads.
      const isUnread =
        endpoint.encoding === "multipart" || endpoint.encoding === "raw";
      if (httpPart === "body" && isUnread) return true;

      const { data, error } = (schema as z.ZodType).safeParse(input ?? {}, {
        reportInput: true,
      });
      if (!error) return { value: data };
      if (httpPart === "params") return { error: notFound() };
      const refuse = httpPart === "body" ? invalidFields : malformed;
      return { error: refuse(fieldProblemsOf(error)) };
    };
}

/** For the fields of an upload, which arrive in its stream. */
export function validFields<Fields>(schema: z.ZodType<Fields>, input: unknown) {
  const { data, error } = schema.safeParse(input, { reportInput: true });
  if (error) throw invalidFields(fieldProblemsOf(error));
  return data;
}
