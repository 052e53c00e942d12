import { schemaComparer } from "./schema-changes";

/** What a client of the older OpenAPI document could not do with the newer. */
export function breakingChanges(oldDocument, newDocument) {
  const compare = schemaComparer(oldDocument, newDocument);

  const compareContent = (old, next, isInput, at) =>
    Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) => {
      const kept = next?.content?.[type];
      if (!kept) return `${at} is no longer ${type}`;
      return compare(schema, kept.schema, isInput, at);
    });

  const compareOperations = (old, next) => [
    ...lostAccess(old, next),
    ...["path", "query", "header"].flatMap((place) =>
      compare(parametersIn(old, place), parametersIn(next, place), true, place),
    ),
    ...(next.requestBody?.required && !old.requestBody?.required
      ? ["body is now required"]
      : []),
    ...compareContent(old.requestBody, next.requestBody, true, "body"),
    ...Object.entries(old.responses).flatMap(([status, answer]) =>
      compareContent(answer, next.responses[status], false, status),
    ),
  ];

  return Object.entries(oldDocument.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const next = newDocument.paths[path]?.[method];
      return (next ? compareOperations(old, next) : ["is gone"]).map(
        (fault) => `${method.toUpperCase()} ${path}: ${fault}`,
      );
    }),
  );
}

/** As one object's schema, so that they are compared as a body's fields are. */
function parametersIn({ parameters = [] }, place) {
  const here = parameters.filter((parameter) => parameter.in === place);
  return {
    type: "object",
    properties: Object.fromEntries(here.map((one) => [one.name, one.schema])),
    required: here.filter((one) => one.required).map(({ name }) => name),
  };
}

function lostAccess(old, next) {
  if (!next.security.length) return [];
  if (!old.security.length) return ["is no longer open to anyone"];
  const stillWorks = (held) =>
    next.security.some((needed) =>
      Object.entries(needed).every(
        ([scheme, scopes]) =>
          held[scheme] && scopes.every((scope) => held[scheme].includes(scope)),
      ),
    );
  return [
    ...old.security.filter((way) => !stillWorks(way)).map(Object.keys),
    ...old["x-roles"].filter((role) => !next["x-roles"].includes(role)),
  ].map((caller) => `no longer admits ${caller}`);
}
